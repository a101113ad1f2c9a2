## Where one entity has stood and walked lately, so that it can be drawn a little in the past.

## More than a second's worth, even if it turns in every tick.
const SPANS_MAX := 32

## Oldest first. Each lasts from its `tick` until the next, and has `points` and a `step` in metres
## a tick.
var _spans := []


static func vector(point: Dictionary) -> Vector3:
	return Vector3(point.get("x", 0.0), point.get("y", 0.0), point.get("z", 0.0))


func stand(tick: int, point: Dictionary) -> void:
	_add({"tick": tick, "points": [vector(point)], "step": 0.0})


func walk(route: Dictionary, tick_rate: float) -> void:
	var points := []
	for point in route["points"]:
		points.append(vector(point))
	var step: float = route.get("speed", 0.0) / tick_rate
	_add({"tick": int(route.get("startTick", "0")), "points": points, "step": step})


func position_at(tick: float) -> Vector3:
	var at: int = _spans.size() - 1
	while at > 0 and _spans[at]["tick"] > tick:
		at -= 1
	var points: Array = _spans[at]["points"]
	var metres: float = _spans[at]["step"] * max(0.0, tick - _spans[at]["tick"])
	for leg in range(1, points.size()):
		var way: Vector3 = points[leg] - points[leg - 1]
		if metres < way.length():
			return points[leg - 1] + way.normalized() * metres
		metres -= way.length()
	return points.back()


func _add(span: Dictionary) -> void:
	# An appearance can be followed by events from earlier in its frame.
	while _spans.size() > 0 and _spans.back()["tick"] >= span["tick"]:
		_spans.pop_back()
	_spans.append(span)
	if _spans.size() > SPANS_MAX:
		_spans.pop_front()

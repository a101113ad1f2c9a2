## One life of a monster, pet or player, kept up to date from its events.

const Track = preload("track.gd")

## All 64 bits are in use, so it stays a string.
var id := ""
var role := ""
var kind := ""
var name := ""
var relation := ""
var hp := 0
var max_hp := 0
var mode := ""
## Empty for nobody.
var target_id := ""
var is_sitting := false
var is_in_combat := false
## Each Status by its id, with the `endTick` at which it runs out.
var statuses := {}
## The Entity message with which it last appeared, for its `asset`, `level` and so on.
var appearance := {}

var _tick_rate := 0.0
var _track: Track = Track.new()
var _resources := {}
var _cast := {}


func _init(tick_rate: float) -> void:
	_tick_rate = tick_rate


func is_alive() -> bool:
	return mode != "MODE_DEAD"


func position_at(tick: float) -> Vector3:
	return _track.position_at(tick)


func resource_ids() -> Array:
	return _resources.keys()


## 0 if it has no such bar.
func resource_at(resource_id: String, tick: float) -> float:
	var bar: Dictionary = _resources.get(resource_id, {})
	var gained: float = bar.get("regen", 0.0) * (tick - bar.get("tick", 0)) / _tick_rate
	return clamp(bar.get("value", 0.0) + gained, 0.0, bar.get("maximum", 0.0))


## The `skill`, `startTick` and `endTick` of a wind-up with its channel, or empty.
func cast_at(tick: float) -> Dictionary:
	return _cast if tick < _cast.get("endTick", 0.0) else {}


## `what` is the event's field, such as "statusGained", and `data` is its value.
func apply(what: String, data: Dictionary, tick: int) -> void:
	match what:
		"appeared":
			_appear(data, tick)
		"moved":
			_track.walk(data, _tick_rate)
		"stopped":
			_track.stand(tick, data.get("position", {}))
		"stance":
			mode = data.get("mode", "")
			target_id = data.get("targetId", "")
			is_sitting = data.get("sitting", false)
			is_in_combat = data.get("inCombat", false)
		"hit", "healed":
			hp = int(data.get("hp", 0))
		"statusGained":
			var status: Dictionary = data["status"].duplicate()
			status["endTick"] = _after(tick, status.get("remainingMs", 0.0))
			statuses[status["id"]] = status
		"statusLost":
			statuses.erase(data["statusId"])
		"resource":
			_resources[data["id"]] = data.duplicate()
			_resources[data["id"]]["tick"] = tick
		"swung":
			var length_ms: float = data.get("windUpMs", 0.0) + data.get("channelMs", 0.0)
			_begin_cast(data["skill"], _after(tick, length_ms), length_ms)
		"interrupted", "died":
			_cast = {}


func _appear(data: Dictionary, tick: int) -> void:
	appearance = data
	id = data["id"]
	role = data.get("role", "")
	kind = data.get("kind", "")
	name = data.get("name", "")
	relation = data.get("relation", "")
	hp = int(data.get("hp", 0))
	max_hp = int(data.get("maxHp", 0))
	statuses = {}
	_resources = {}
	apply("stance", data.get("stance", {}), tick)
	apply("moved" if data.has("route") else "stopped", data.get("route", data), tick)
	for status in data.get("statuses", []):
		apply("statusGained", {"status": status}, tick)
	for bar in data.get("resources", []):
		apply("resource", bar, tick)
	var cast: Dictionary = data.get("cast", {})
	var end_tick: float = _after(tick, cast.get("remainingMs", 0.0)) if data.has("cast") else 0.0
	_begin_cast(cast.get("skill", ""), end_tick, cast.get("lengthMs", 0.0))


func _begin_cast(skill: String, end_tick: float, length_ms: float) -> void:
	_cast = {"skill": skill, "startTick": _after(end_tick, -length_ms), "endTick": end_tick}


func _after(tick: float, ms: float) -> float:
	return tick + ms * _tick_rate / 1000.0

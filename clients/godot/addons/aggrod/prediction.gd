## Where to show the player: on the server's route, and then on through the moves that have no
## result yet. Every tick here is one of the client's clock.

const Entity = preload("entity.gd")
const Replica = preload("replica.gd")
const Track = preload("track.gd")

const MOVES_MAX := 64
## The server ends a `steer` after this long.
const STEER_SECONDS := 2.0
const LEAD_SECONDS_MAX := 1.0
## An error is blended away over this time, unless it is so large that a slide would look worse.
const BLEND_SECONDS := 0.15
const BLEND_METRES_MAX := 3.0
const HOLDING_EFFECTS := ["stun", "sleep", "root", "fear"]

var _world: Replica
## Oldest first, each with its `intent` and the `tick` at which it was sent.
var _moves := []
## How many ticks after it was sent the server began the last move.
var _lead := 0.0
var _error := Vector3.ZERO
var _error_tick := 0.0


func _init(world: Replica) -> void:
	_world = world


func forget() -> void:
	_moves = []
	_lead = 0.0
	_error = Vector3.ZERO


func note_sent(intent: Dictionary, tick: float) -> void:
	if intent.has("steer") or intent.has("moveTo") or intent.has("stop") or intent.has("sit"):
		_moves.append({"intent": intent, "tick": tick})
		if _moves.size() > MOVES_MAX:
			_moves.pop_front()


## Call it once the world has the frame. `shown` is what `position_at` gave before that.
func note_frame(frame: Dictionary, shown: Vector3, tick: float) -> void:
	if frame.has("snapshot"):
		forget()
		return
	for result in frame.get("results", []):
		_settle(result)
	var error: Vector3 = shown - _exact_at(tick)
	# A pause would hold an error for as long as it lasts.
	var is_paused: bool = frame.get("pace", {}).get("paused", false)
	var jumps: bool = is_paused or error.length() > BLEND_METRES_MAX or _has_teleported(frame)
	_error = Vector3.ZERO if jumps else error
	_error_tick = tick


func position_at(tick: float) -> Vector3:
	if _world.me() == null:
		return Vector3.ZERO
	var blended: float = (tick - _error_tick) / (BLEND_SECONDS * _world.tick_rate)
	return _exact_at(tick) + _error * clamp(1.0 - blended, 0.0, 1.0)


func _settle(result: Dictionary) -> void:
	var sequence := int(result.get("sequence", 0))
	var is_accepted: bool = not result.has("refusal")
	var left := []
	for move in _moves:
		if move["intent"]["sequence"] != sequence:
			left.append(move)
		elif is_accepted:
			# It has replaced the earlier ones, whose results may come after its own.
			left = []
			var lead: float = int(result.get("tick", "0")) - move["tick"]
			_lead = clamp(lead, 0.0, LEAD_SECONDS_MAX * _world.tick_rate)
	_moves = left


func _exact_at(tick: float) -> Vector3:
	var me: Entity = _world.me()
	if me == null:
		return Vector3.ZERO
	var speed: float = _speed_of(me)
	if _moves.size() == 0 or speed == 0.0:
		return me.position_at(tick + _lead)
	var place: Vector3 = me.position_at(_moves[0]["tick"] + _lead)
	for at in range(_moves.size()):
		var until: float = _moves[at + 1]["tick"] if at + 1 < _moves.size() else tick
		var seconds: float = max(0.0, until - _moves[at]["tick"]) / _world.tick_rate
		place = _advance(place, _moves[at]["intent"], speed, seconds)
	return place


func _advance(from: Vector3, intent: Dictionary, speed: float, seconds: float) -> Vector3:
	if intent.has("steer"):
		var way: Vector3 = Track.vector(intent["steer"])
		return from + way / max(1.0, way.length()) * speed * min(seconds, STEER_SECONDS)
	if intent.has("moveTo"):
		var goal: Vector3 = Track.vector(intent["moveTo"].get("destination", {}))
		return from.move_toward(goal, speed * seconds)
	return from


func _speed_of(me: Entity) -> float:
	var speed: float = _world.snapshot.get("speed", 0.0) if me.is_alive() else 0.0
	for status in me.statuses.values():
		var effect: String = status.get("effect", "")
		if effect in HOLDING_EFFECTS:
			return 0.0
		if effect == "slow" or effect == "haste":
			speed *= status.get("factor", 1.0)
	return speed


func _has_teleported(frame: Dictionary) -> bool:
	for event in frame.get("events", []):
		var is_mine: bool = event.get("entityId", "") == _world.snapshot["entityId"]
		if is_mine and event.get("stopped", {}).get("teleported", false):
			return true
	return false

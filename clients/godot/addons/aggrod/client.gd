extends Node
## One player of an aggrod server. Add it to the tree, connect its signals, and call `join`.

## A snapshot has come, so forget every entity. `appeared` follows for each that is in view.
signal joined(snapshot)
## The stream has broken, and the client will try again.
signal reconnecting(reason)
## Play is over. `code` is gRPC's number, which is 0 after `leave`.
signal ended(code, message)
## `refusal` is empty if it was accepted, or "LOST" if the stream broke before its result came.
signal intent_answered(sequence, refusal)
signal call_answered(call_id, response)
## It follows the signals for the frame's events and results.
signal frame_applied(frame)

signal appeared(entity_id, data)
signal removed(entity_id, data)
signal moved(entity_id, data)
signal stopped(entity_id, data)
signal stance(entity_id, data)
signal swung(entity_id, data)
signal interrupted(entity_id, data)
signal hit(entity_id, data)
signal healed(entity_id, data)
signal status_gained(entity_id, data)
signal status_lost(entity_id, data)
signal died(entity_id, data)
signal decision(entity_id, data)
signal emoted(entity_id, data)
signal turned(entity_id, data)
signal resource(entity_id, data)
signal word(entity_id, data)

const Clock = preload("clock.gd")
const Link = preload("link.gd")
const Prediction = preload("prediction.gd")
const Replica = preload("replica.gd")
const Versions = preload("versions.gd")

## The events that have a signal. A newer server may send others.
const EVENTS := [
	"appeared",
	"removed",
	"moved",
	"stopped",
	"stance",
	"swung",
	"interrupted",
	"hit",
	"healed",
	"statusGained",
	"statusLost",
	"died",
	"decision",
	"emoted",
	"turned",
	"resource",
	"word",
]
const UNANSWERED_MAX := 256
const ACK_SECONDS := 0.25
## A stick changes in every drawn frame, and the server takes 50 intents a second.
const STEER_GAP_SECONDS := 0.05
const STEER_CHANGE_MIN := 0.05
const STEER_REPEAT_SECONDS := 1.0

## It is read at each connection, so set a fresh one before the old one runs out.
var token := ""
## How many seconds in the past others are drawn, so that their next move is known in time.
var delay := 0.15
## A node that sends nothing for this many seconds is left. A healthy one sends once a second.
var silence_limit := 3.0
var world: Replica = Replica.new()

var _link: Link = Link.new()
var _clock: Clock = Clock.new()
var _prediction: Prediction = Prediction.new(world)
var _sequence := 0
var _call_id: int = Link.NODES_CALL
var _unanswered := []
var _acked_at := 0.0
var _way_held := Vector2.ZERO
var _way_sent := Vector2.ZERO
var _steered_at := 0.0


func _init() -> void:
	Versions.listen(_link, "received", self, "_on_received")
	Versions.listen(_link, "lost", self, "_on_lost")
	Versions.listen(_link, "ended", self, "_on_ended")
	# The server drops a client that stops acknowledging.
	Versions.process_while_paused(self)


func _process(_delta: float) -> void:
	poll()


## `request` is a JoinRequest, such as {"player": "ada"}. With a token it can be empty.
func join(address: String, request: Dictionary = {}) -> void:
	close()
	_link.start(address, request)


## Leaves the zone with no grace time. `ended` follows.
func leave() -> void:
	if is_playing() and _link.send({"play": {"intents": [{"leave": {}}]}}):
		_link.is_last_try = true
	else:
		_link.stop()
		_on_ended(OK, "the player has left")


## Drops the connection. The player stays in the zone for the server's grace time.
func close() -> void:
	_link.stop()
	_give_up_intents()


func is_playing() -> bool:
	return _link.is_playing


## Of the node that is in use, or is tried next.
func node_address() -> String:
	return _link.address


## The tree calls this. Outside one, call it often yourself.
func poll() -> void:
	var now: float = Versions.seconds()
	_link.token = token
	_link.silence_limit = silence_limit
	_link.poll(now)
	_steer_if_due()
	if is_playing() and now - _acked_at >= ACK_SECONDS:
		_acked_at = now
		_link.send({"play": {"ackTick": str(world.tick)}})


## The tick, with its fraction, at which to draw everyone but the player.
func draw_tick() -> float:
	return _clock.tick_at(Versions.seconds()) - delay * _clock.rate


## Where to draw someone in `world.entities` now. The player's own place is predicted.
func position_of(entity_id: String) -> Vector3:
	if not world.entities.has(entity_id):
		push_error('aggrod: no entity "%s" is in view' % entity_id)
		return Vector3.ZERO
	if entity_id == world.snapshot["entityId"]:
		return _prediction.position_at(_clock.tick_at(Versions.seconds()))
	return world.entities[entity_id].position_at(draw_tick())


## Holds a direction in x and z until the next call. A length of 1 is full speed, and 0 stops.
func steer(way: Vector2) -> void:
	if _is_finite(way.length(), "a direction"):
		_way_held = way
		_steer_if_due()


func move_to(goal: Vector3, find_path: bool = true) -> int:
	if not _is_finite(goal.length(), "a destination"):
		return 0
	var destination := {"x": goal.x, "y": goal.y, "z": goal.z}
	return send({"moveTo": {"destination": destination, "findPath": find_path}})


func attack(target_id: String) -> int:
	return send({"attack": {"targetId": target_id}}) if _is_id(target_id) else 0


## With no target, it is used on the player.
func use_skill(skill: String, target_id: String = "0") -> int:
	return send({"useSkill": {"skill": skill, "targetId": target_id}}) if _is_id(target_id) else 0


## Sends any Intent, such as {"sit": {}}. Gives its sequence, or 0 if it could not be sent.
func send(intent: Dictionary) -> int:
	if not is_playing() or _unanswered.size() >= UNANSWERED_MAX:
		return 0
	_sequence += 1
	var numbered: Dictionary = intent.duplicate(true)
	numbered["sequence"] = _sequence
	numbered["actorId"] = world.snapshot["entityId"]
	if not _link.send({"play": {"intents": [numbered]}}):
		return 0
	_unanswered.append(_sequence)
	_prediction.note_sent(numbered, _clock.tick_at(Versions.seconds()))
	return _sequence


## Makes a call such as {"streamMap": {"zone": "vale"}}. Gives its id, or 0 if it was not sent.
func ask(request: Dictionary) -> int:
	_call_id += 1
	var numbered: Dictionary = request.duplicate()
	numbered["callId"] = _call_id
	numbered["token"] = token
	return _call_id if is_playing() and _link.send(numbered) else 0


func _steer_if_due() -> void:
	var waited: float = Versions.seconds() - _steered_at
	var is_held: bool = _way_held != Vector2.ZERO
	var has_changed: bool = is_held != (_way_sent != Vector2.ZERO)
	has_changed = has_changed or _way_held.distance_to(_way_sent) >= STEER_CHANGE_MIN
	if (
		(has_changed and waited >= STEER_GAP_SECONDS)
		or (is_held and waited >= STEER_REPEAT_SECONDS)
	):
		if send({"steer": {"x": _way_held.x, "z": _way_held.y}}) != 0:
			_way_sent = _way_held
			_steered_at = Versions.seconds()


func _on_received(response: Dictionary) -> void:
	if response.has("frame"):
		_apply(response["frame"])
		_announce(response["frame"])
	elif response.has("callId"):
		emit_signal("call_answered", int(response["callId"]), response)


func _apply(frame: Dictionary) -> void:
	var now: float = Versions.seconds()
	var shown: Vector3 = _prediction.position_at(_clock.tick_at(now))
	world.apply(frame)
	_clock.note(frame, world.tick_rate, now)
	_prediction.note_frame(frame, shown, _clock.tick_at(now))


func _announce(frame: Dictionary) -> void:
	if frame.has("snapshot"):
		emit_signal("joined", frame["snapshot"])
	for event in frame.get("events", []):
		var what: String = Replica.kind_of(event)
		if what in EVENTS:
			var signal_name: String = what.capitalize().replace(" ", "_").to_lower()
			emit_signal(signal_name, event.get("entityId", ""), event[what])
	for result in frame.get("results", []):
		var sequence := int(result.get("sequence", 0))
		if sequence in _unanswered:
			_unanswered.erase(sequence)
			emit_signal("intent_answered", sequence, str(result.get("refusal", "")))
	emit_signal("frame_applied", frame)


func _on_lost(reason: String) -> void:
	_give_up_intents()
	emit_signal("reconnecting", reason)


func _on_ended(code: int, message: String) -> void:
	_give_up_intents()
	emit_signal("ended", code, message)


func _give_up_intents() -> void:
	_way_sent = Vector2.ZERO
	var sequences: Array = _unanswered
	_unanswered = []
	for sequence in sequences:
		emit_signal("intent_answered", sequence, "LOST")


## JSON has no NaN, and the server would end play at a message that it cannot read.
func _is_finite(number: float, what: String) -> bool:
	if is_nan(number) or is_inf(number):
		push_error("aggrod: %s must be finite" % what)
		return false
	return true


func _is_id(text: String) -> bool:
	if text == "" or text.lstrip("0123456789") != "":
		push_error('aggrod: "%s" is no entity id' % text)
		return false
	return true

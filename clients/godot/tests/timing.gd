extends "suite.gd"
## The clock and the prediction, with made-up frames at made-up times.

const Clock = preload("../addons/aggrod/clock.gd")
const Prediction = preload("../addons/aggrod/prediction.gd")
const Replica = preload("../addons/aggrod/replica.gd")

const ME := "18446744073709551615"

var _world: Replica
var _prediction: Prediction


func test_the_clock_catches_up_with_no_jump() -> void:
	var clock: Clock = Clock.new()
	# The first frame is 300 ms late, and after that each fourth is 80 ms late.
	clock.note({"tick": "0"}, 20.0, 0.3)
	for number in range(4, 100):
		var now: float = number * 0.1 + (0.08 if number % 4 == 0 else 0.0)
		var before: float = clock.tick_at(now)
		clock.note({"tick": str(number * 2)}, 20.0, now)
		near(clock.tick_at(now), before, "the tick as a frame comes")
	check(abs(clock.tick_at(10.0) - 200.0) < 0.5, "the clock is at %s" % clock.tick_at(10.0))


func test_the_clock_follows_the_pace() -> void:
	var clock: Clock = Clock.new()
	clock.note({"tick": "10", "pace": {"paused": true, "speed": 1.0}}, 20.0, 1.0)
	near(clock.tick_at(5.0), 10.0, "the tick in a pause")
	clock.note({"tick": "12", "pace": {"speed": 2.0}}, 20.0, 5.0)
	near(clock.tick_at(6.0), 52.0, "the tick at double speed")
	clock.note({"tick": "900", "pace": {"speed": 2.0}}, 20.0, 6.0)
	near(clock.tick_at(6.0), 900.0, "the tick after a gap")


func test_steering_shows_at_once_and_then_follows_the_true_route() -> void:
	_begin([])
	_prediction.note_sent({"sequence": 1, "steer": {"x": 5.0}}, 100.0)
	near(_prediction.position_at(104.0).x, 0.8, "x with no result")
	var route := {"points": [{}, {"x": 2.0}], "speed": 4.0, "startTick": "103"}
	_apply(104, {"sequence": 1, "tick": "103"}, {"moved": route})
	near(_prediction.position_at(108.0).x, 1.6, "x on the true route")
	near(_prediction.position_at(130.0).x, 2.0, "x at the wall")


func test_a_later_move_goes_on_from_the_true_route() -> void:
	_begin([])
	_prediction.note_sent({"sequence": 1, "steer": {"x": 1.0}}, 100.0)
	_prediction.note_sent({"sequence": 2, "moveTo": {"destination": {"x": 0.2, "z": 1.0}}}, 102.0)
	var route := {"points": [{}, {"x": 0.2}], "speed": 4.0, "startTick": "103"}
	_apply(104, {"sequence": 1, "tick": "103"}, {"moved": route})
	near(_prediction.position_at(107.0).distance_to(Vector3(0.2, 0.0, 1.0)), 0.0, "the error")


func test_a_refused_move_is_blended_away() -> void:
	_begin([])
	_prediction.note_sent({"sequence": 1, "steer": {"x": 1.0}}, 100.0)
	_apply(104, {"sequence": 1, "refusal": "REFUSAL_BLOCKED"}, {})
	near(_prediction.position_at(104.0).x, 0.8, "x as the refusal comes")
	near(_prediction.position_at(108.0).x, 0.0, "x soon after")


func test_a_teleport_is_not_blended() -> void:
	_begin([])
	_apply(104, {}, {"stopped": {"position": {"x": 1.0}, "teleported": true}})
	near(_prediction.position_at(104.0).x, 1.0, "x")


func test_statuses_change_the_speed() -> void:
	_begin([{"id": "a", "effect": "slow", "factor": 0.5}, {"id": "b", "factor": 9.0}])
	_prediction.note_sent({"sequence": 1, "steer": {"x": 1.0}}, 100.0)
	near(_prediction.position_at(120.0).x, 2.0, "x when slowed")
	_apply(102, {}, {"statusGained": {"status": {"id": "c", "effect": "root"}}})
	near(_prediction.position_at(120.0).x, 0.0, "x when rooted")


func _begin(statuses: Array) -> void:
	_world = Replica.new()
	_prediction = Prediction.new(_world)
	var event := {"entityId": ME, "tick": "90", "appeared": {"id": ME, "statuses": statuses}}
	var snapshot := {"entityId": ME, "tickRate": 20.0, "speed": 4.0}
	_world.apply({"tick": "90", "snapshot": snapshot, "events": [event]})


func _apply(tick: int, result: Dictionary, event: Dictionary) -> void:
	event["entityId"] = ME
	event["tick"] = str(tick)
	var frame := {"tick": str(tick), "results": [result], "events": [event]}
	var shown: Vector3 = _prediction.position_at(tick)
	_world.apply(frame)
	_prediction.note_frame(frame, shown, tick)

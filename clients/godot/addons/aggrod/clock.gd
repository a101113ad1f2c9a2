## The tick that a frame arriving now would have. It runs on between frames, and is steered by them.

## It runs at most this much faster or slower to get back in step.
const SLEW := 0.1
## Farther out than this, it jumps.
const JUMP_SECONDS := 1.0
## The network can delay a frame and never hurry one, so an early frame is better evidence.
const TRUST_EARLY := 0.5
const TRUST_LATE := 0.1

## Ticks to a real second: 0 in a pause.
var rate := 0.0

var _tick := 0.0
var _noted_at := 0.0
var _correction := 0.0


func note(frame: Dictionary, tick_rate: float, now: float) -> void:
	var pace: Dictionary = frame.get("pace", {"speed": 1.0})
	var new_rate: float = 0.0 if pace.get("paused", false) else tick_rate * pace.get("speed", 1.0)
	var expected: float = tick_at(now)
	var ahead: float = int(frame.get("tick", "0")) - expected
	if frame.has("snapshot") or new_rate != rate or abs(ahead) > rate * JUMP_SECONDS:
		_tick = expected + ahead
		_correction = 0.0
	else:
		_tick = expected
		_correction = ahead * (TRUST_EARLY if ahead > 0.0 else TRUST_LATE)
	rate = new_rate
	_noted_at = now


func tick_at(now: float) -> float:
	var run: float = (now - _noted_at) * rate
	return _tick + run + clamp(_correction, -run * SLEW, run * SLEW)

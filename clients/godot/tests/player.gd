## A client under test, with a note of all that it has signalled.

const Client = preload("../addons/aggrod/client.gd")
const Versions = preload("../addons/aggrod/versions.gd")

const PATIENCE_SECONDS := 90.0

var client: Client = Client.new()
## Such as "joined", "ended 16" and "result 3", each with the latest details.
var heard := {}


func _init(token: String, address: String, request: Dictionary = {}) -> void:
	for what in ["joined", "reconnecting", "ended", "intent_answered", "died", "frame_applied"]:
		Versions.listen(client, what, self, "_on_" + what)
	client.token = token
	client.join(address, request)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		client.free()


## Plays until that is heard, and gives its details. Gives null if it never is.
func hear(what: String):
	var deadline: float = Versions.seconds() + PATIENCE_SECONDS
	while not heard.has(what) and Versions.seconds() < deadline:
		client.poll()
		OS.delay_msec(10)
	if not heard.has(what):
		print("FAILED: waited for ", what, ", and heard ", heard.keys())
	return heard.get(what)


func hear_next(what: String):
	heard.erase(what)
	return hear(what)


func result_of(sequence: int):
	return hear("result %d" % sequence)


## Where the server has the player.
func place() -> Vector3:
	return client.world.me().position_at(client.world.tick)


func _on_joined(snapshot: Dictionary) -> void:
	heard["joined"] = snapshot


func _on_reconnecting(reason: String) -> void:
	heard["reconnecting"] = reason


func _on_ended(code: int, message: String) -> void:
	heard["ended %d" % code] = message


func _on_intent_answered(sequence: int, refusal: String) -> void:
	heard["result %d" % sequence] = refusal
	heard["result " + refusal] = sequence


func _on_died(entity_id: String, data: Dictionary) -> void:
	heard["died " + entity_id] = data


func _on_frame_applied(frame: Dictionary) -> void:
	heard["frame"] = frame

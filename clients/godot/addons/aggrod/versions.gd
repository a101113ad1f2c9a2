## What Godot 3 and 4 name differently, apart from sockets. Such methods are called by name,
## because each version refuses a script that mentions the other's.

static func is_godot_3() -> bool:
	return Engine.get_version_info()["major"] == 3


static func make(type: String) -> Object:
	return ClassDB.call("instance" if is_godot_3() else "instantiate", type)


## It never goes back, whatever happens to the computer's clock.
static func seconds() -> float:
	return Engine.get_singleton("OS" if is_godot_3() else "Time").call("get_ticks_usec") / 1e6


static func write_json(message: Dictionary) -> String:
	if is_godot_3():
		return Engine.get_singleton("JSON").call("print", message)
	return make("JSON").call("stringify", message)


## Empty if the text is no JSON object.
static func read_json(text: String) -> Dictionary:
	var value = null
	if is_godot_3():
		value = Engine.get_singleton("JSON").call("parse", text).result
	else:
		value = make("JSON").call("parse_string", text)
	return value if value is Dictionary else {}


static func listen(source: Object, signal_name: String, target: Object, method: String) -> void:
	if is_godot_3():
		source.call("connect", signal_name, target, method)
	else:
		source.call("connect", signal_name, target.get(method))


static func process_while_paused(node: Node) -> void:
	if is_godot_3():
		node.set("pause_mode", 2)  # PAUSE_MODE_PROCESS
	else:
		node.set("process_mode", 3)  # PROCESS_MODE_ALWAYS

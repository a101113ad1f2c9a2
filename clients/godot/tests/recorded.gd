extends "suite.gd"
## Replays clients/frames, whose README says what must agree.

const Client = preload("../addons/aggrod/client.gd")
const Entity = preload("../addons/aggrod/entity.gd")
const Replica = preload("../addons/aggrod/replica.gd")
const Track = preload("../addons/aggrod/track.gd")

var _signals := 0


func test_the_copy_agrees_with_the_server() -> void:
	for lines in _recordings():
		var world: Replica = Replica.new()
		for line in lines:
			world.apply(line["frame"])
			if line.has("view"):
				_compare(world, line["view"])
		check(lines.back().has("view"), "a recording ends with no view")


func test_a_walker_can_be_drawn_in_the_past() -> void:
	var compared := 0
	for lines in _recordings():
		var world: Replica = Replica.new()
		for at in range(lines.size() - 1):
			world.apply(lines[at]["frame"])
			if at == 0 or not lines[at - 1].has("view") or lines[at]["frame"].has("snapshot"):
				continue
			var tick := int(lines[at - 1]["frame"]["tick"])
			for wanted in lines[at - 1]["view"]["entities"]:
				if world.entities.has(wanted["id"]):
					var found: Vector3 = world.entities[wanted["id"]].position_at(tick)
					near(found.distance_to(Track.vector(wanted["position"])), 0.0, "the error")
					compared += 1
	check(compared > 20, "too few places were compared")


func test_each_event_has_its_signal() -> void:
	var client: Client = Client.new()
	for declared in client.get_script().get_script_signal_list():
		if declared["args"][0]["name"] == "entity_id":
			Versions.listen(client, declared["name"], self, "_count")
	var events := 0
	for lines in _recordings():
		for line in lines:
			client.call("_on_received", line)
			events += line["frame"].get("events", []).size()
	same(_signals, events, "the number of signals")
	client.free()


func _count(_entity_id: String, _data: Dictionary) -> void:
	_signals += 1


func _recordings() -> Array:
	var recordings := []
	for path in OS.get_environment("AGGROD_TEST_FRAMES").split("\n"):
		var lines := []
		for text in _read(path).split("\n", false):
			lines.append(Versions.read_json(text))
		recordings.append(lines)
	return recordings


func _read(path: String) -> String:
	if not Versions.is_godot_3():
		return ClassDB.call("class_call_static", "FileAccess", "get_file_as_string", path)
	var file = Versions.make("_File")
	file.open(path, 1)  # READ
	return file.get_as_text()


func _compare(world: Replica, view: Dictionary) -> void:
	var when_so := " at tick %d" % world.tick
	_same_ids(world.entities.keys(), view["entities"], "the entities" + when_so)
	_same_ids(world.marks.keys(), view["marks"], "the marks" + when_so)
	_same_ids(world.doors.keys(), view["doors"], "the doors" + when_so)
	for door in view["doors"]:
		same(world.doors.get(door["id"]), door.get("open", false), door["id"] + when_so)
	for wanted in view["entities"]:
		if world.entities.has(wanted["id"]):
			_compare_entity(world, wanted, " of " + wanted["kind"] + when_so)


func _compare_entity(world: Replica, wanted: Dictionary, whose: String) -> void:
	var found: Entity = world.entities[wanted["id"]]
	var stance: Dictionary = wanted["stance"]
	same(found.role, wanted["role"], "the role" + whose)
	same(found.kind, wanted["kind"], "the kind" + whose)
	same(found.relation, wanted["relation"], "the relation" + whose)
	near(found.hp, wanted.get("hp", 0), "the HP" + whose)
	near(found.max_hp, wanted["maxHp"], "the most HP" + whose)
	same(found.mode, stance["mode"], "the mode" + whose)
	same(found.target_id, stance.get("targetId", ""), "the target" + whose)
	same(found.is_sitting, stance.get("sitting", false), "the seat" + whose)
	var error: Vector3 = found.position_at(world.tick) - Track.vector(wanted["position"])
	near(error.length(), 0.0, "the error in the place" + whose)
	var cast: Dictionary = found.cast_at(world.tick)
	same(cast.get("skill"), wanted.get("cast", {}).get("skill"), "the cast" + whose)
	_same_ids(found.statuses.keys(), wanted.get("statuses", []), "the statuses" + whose)
	for status in wanted.get("statuses", []):
		var own: Dictionary = found.statuses.get(status["id"], {})
		var left_ms: float = (own.get("endTick", 0) - world.tick) * 1000.0 / world.tick_rate
		same(own.get("stacks"), status["stacks"], "the stacks" + whose)
		near(left_ms, status.get("remainingMs", 0), "the time of " + status["id"] + whose)
	_same_ids(found.resource_ids(), wanted.get("resources", []), "the resources" + whose)
	for bar in wanted.get("resources", []):
		near(found.resource_at(bar["id"], world.tick), bar.get("value", 0), bar["id"] + whose)


func _same_ids(found: Array, items: Array, what: String) -> void:
	var wanted := []
	for item in items:
		wanted.append(item["id"] if item is Dictionary else item)
	found.sort()
	wanted.sort()
	same(found, wanted, what)

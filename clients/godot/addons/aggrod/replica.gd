## The player's copy of the world, rebuilt from frames alone.

const Entity = preload("entity.gd")

## The latest Snapshot message, with the player's `speed`, `attack` and `skills`.
var snapshot := {}
## Of the latest frame.
var tick := 0
var tick_rate := 0.0
## When it changes, so may the map.
var epoch := ""
## Each Entity by its id.
var entities := {}
## Each Mark by its id, with the `endTick` at which it goes.
var marks := {}
## Whether each is open, by its id.
var doors := {}


## The name of the one field that says what has happened, such as "statusGained".
static func kind_of(event: Dictionary) -> String:
	for key in event:
		if key != "entityId" and key != "tick" and event[key] is Dictionary:
			return key
	return ""


## Null before the first frame.
func me() -> Entity:
	return entities.get(snapshot.get("entityId", ""))


func apply(frame: Dictionary) -> void:
	if frame.has("snapshot"):
		snapshot = frame["snapshot"]
		tick_rate = snapshot["tickRate"]
		entities = {}
		marks = {}
		doors = {}
	tick = int(frame.get("tick", "0"))
	epoch = frame.get("epoch", "")
	for event in frame.get("events", []):
		_apply_event(event)
	for door in frame.get("doors", []):
		doors[door["id"]] = door.get("open", false)
	_apply_marks(frame)


func _apply_event(event: Dictionary) -> void:
	var id: String = event.get("entityId", "")
	var what: String = kind_of(event)
	if what == "appeared" and not entities.has(id):
		entities[id] = Entity.new(tick_rate)
	if what == "removed":
		entities.erase(id)
	elif what != "" and entities.has(id):
		entities[id].apply(what, event[what], int(event.get("tick", "0")))


func _apply_marks(frame: Dictionary) -> void:
	for told in frame.get("marks", []):
		var mark: Dictionary = told.duplicate()
		mark["endTick"] = tick + mark.get("remainingMs", 0.0) * tick_rate / 1000.0
		marks[mark.get("id", "0")] = mark
	for id in frame.get("marksGone", []):
		marks.erase(id)
	for id in marks.keys():
		if marks[id]["endTick"] <= tick:
			marks.erase(id)

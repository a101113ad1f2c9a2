extends Node2D
## A zone from above. The arrow keys steer, and Space attacks the nearest enemy.

const Client = preload("../addons/aggrod/client.gd")
const Versions = preload("../addons/aggrod/versions.gd")

const PIXELS_PER_METRE := 16.0

var client: Client = Client.new()
var _width := 0
var _cells := []


func _ready() -> void:
	add_child(client)
	Versions.listen(client, "joined", self, "_on_joined")
	Versions.listen(client, "call_answered", self, "_on_map_part")
	Versions.listen(client, "reconnecting", self, "_on_reconnecting")
	Versions.listen(client, "ended", self, "_on_ended")
	client.token = OS.get_environment("AGGROD_TOKEN")
	var address: String = OS.get_environment("AGGROD_ADDRESS")
	var request: Dictionary = {"player": "ada"} if client.token == "" else {}
	client.join("http://127.0.0.1:50051" if address == "" else address, request)


func _process(_delta: float) -> void:
	var x: float = Input.get_action_strength("ui_right") - Input.get_action_strength("ui_left")
	var z: float = Input.get_action_strength("ui_down") - Input.get_action_strength("ui_up")
	client.steer(Vector2(x, z))
	if client.is_playing() and Input.is_action_just_pressed("ui_accept"):
		_attack_nearest()
	call("update" if Versions.is_godot_3() else "queue_redraw")


func _draw() -> void:
	if client.world.me() == null:
		return
	var corner: Vector2 = get_viewport_rect().size / 2.0 - _pixel_of(client.world.me().id)
	draw_set_transform(corner, 0.0, Vector2.ONE)
	for at in range(_cells.size()):
		if _cells[at] == 1:
			var cell: Vector2 = Vector2(at % _width, floor(at / float(_width))) * PIXELS_PER_METRE
			draw_rect(Rect2(cell, Vector2.ONE * PIXELS_PER_METRE), Color(0.1, 0.1, 0.1))
	for entity in client.world.entities.values():
		var middle: Vector2 = _pixel_of(entity.id)
		var is_ally: bool = entity.relation == "RELATION_ALLY"
		draw_circle(middle, 6.0, Color(0.3, 0.7, 1.0) if is_ally else Color(1.0, 0.4, 0.3))
		var bar := Vector2(20.0 * entity.hp / max(1.0, entity.max_hp), 3.0)
		draw_rect(Rect2(middle - Vector2(10.0, 12.0), bar), Color(0.4, 0.9, 0.4))


func _pixel_of(entity_id: String) -> Vector2:
	var place: Vector3 = client.position_of(entity_id)
	return Vector2(place.x, place.z) * PIXELS_PER_METRE


func _attack_nearest() -> void:
	var here: Vector2 = _pixel_of(client.world.me().id)
	var nearest := ""
	var least: float = INF
	for entity in client.world.entities.values():
		var distance: float = here.distance_to(_pixel_of(entity.id))
		if entity.is_alive() and entity.relation != "RELATION_ALLY" and distance < least:
			nearest = entity.id
			least = distance
	if nearest != "":
		client.attack(nearest)


func _on_joined(snapshot: Dictionary) -> void:
	client.ask({"streamMap": {"zone": snapshot["zone"]}})


func _on_map_part(_call_id: int, response: Dictionary) -> void:
	var grid: Dictionary = response.get("streamMap", {}).get("part", {}).get("grid", {})
	if grid.has("width"):
		_width = int(grid["width"])
		_cells = []
	if grid.has("cells"):
		_cells += Array(Marshalls.base64_to_raw(grid["cells"]))


func _on_reconnecting(reason: String) -> void:
	print("Trying again: ", reason)


func _on_ended(_code: int, message: String) -> void:
	print("Play has ended: ", message)

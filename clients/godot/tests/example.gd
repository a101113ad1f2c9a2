extends SceneTree
## Runs the example scene with a key held down, until it has a map and has moved the player.

const Versions = preload("../addons/aggrod/versions.gd")

var _scene = null


func _initialize() -> void:
	var packed: Object = load("res://example/example.tscn")
	_scene = packed.call("instance" if Versions.is_godot_3() else "instantiate")
	get_root().add_child(_scene)
	Versions.listen(_scene, "draw", self, "_on_draw")
	Input.action_press("ui_down")


func _on_draw() -> void:
	var me = _scene.client.world.me()
	if (
		me != null
		and 1 in _scene.get("_cells")
		and me.position_at(_scene.client.world.tick).z > 7.0
	):
		print("Passed")
		quit()

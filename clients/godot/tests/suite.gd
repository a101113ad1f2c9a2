extends SceneTree
## Runs the methods whose names start with `test_`, and prints "Passed" if no check has failed.

const Versions = preload("../addons/aggrod/versions.gd")

var _has_failed := false


func _initialize() -> void:
	var tests := []
	for method in get_method_list():
		if method["name"].begins_with("test_"):
			tests.append(method["name"])
	check(tests.size() > 0, "there is no test")
	for test in tests:
		print(test)
		call(test)
	if not _has_failed:
		print("Passed")
	quit(1 if _has_failed else 0)


func check(holds: bool, fault: String) -> bool:
	if not holds:
		_has_failed = true
		print("FAILED: ", fault)
	return holds


## Compares by text, as Godot 3 holds two dictionaries equal only if they are the same one.
func same(found, wanted, what: String) -> void:
	check(str(found) == str(wanted), "%s is %s, not %s" % [what, found, wanted])


func near(found: float, wanted: float, what: String) -> void:
	check(abs(found - wanted) <= 0.01, "%s is %s, not %s" % [what, found, wanted])

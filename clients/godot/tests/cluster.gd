extends "suite.gd"
## Starts at the node that lacks the zone. tests/godot freezes the other once this prints "Held".

const Player = preload("player.gd")


func test_it_follows_a_redirect_and_leaves_a_frozen_node() -> void:
	var first: String = OS.get_environment("AGGROD_ADDRESS")
	var holder: String = OS.get_environment("AGGROD_TEST_HOLDER")
	var player: Player = Player.new(OS.get_environment("AGGROD_TOKEN"), first)
	check(holder in player.hear("reconnecting"), "it was not sent on")
	player.hear("joined")
	same(player.client.node_address(), holder, "the node")
	# A held key sends an intent each second, so some will go to the frozen node.
	player.client.steer(Vector2.LEFT)
	print("Held")
	same(player.hear_next("reconnecting"), holder + " is silent", "the reason")
	check(player.heard.has("result LOST"), "no intent was given up")
	player.hear_next("joined")
	same(player.client.node_address(), first, "the node")
	same(player.result_of(player.client.send({"sit": {}})), "", "the result")

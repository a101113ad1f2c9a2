extends "suite.gd"
## Plays on a real server with a key, in the content of clients/frames.

const Player = preload("player.gd")

var _address: String = OS.get_environment("AGGROD_ADDRESS")
var _token: String = OS.get_environment("AGGROD_TOKEN")


func test_a_fault_ends_play_and_says_why() -> void:
	var player: Player = Player.new("no.such.token", _address)
	check("token" in player.hear("ended 16"), "the message does not name the token")
	player = Player.new(_token, _address, {"zone": "nowhere"})
	check("nowhere" in player.hear("ended 5"), "the message does not name the zone")
	player = Player.new(_token, "example")
	check("http://" in player.hear("ended 3"), "the message does not say what an address is")
	same(player.client.send({"sit": {}}), 0, "the sequence with no stream")


func test_a_second_join_takes_the_life_over() -> void:
	var first: Player = Player.new(_token, _address)
	var life: String = first.hear("joined")["entityId"]
	var second: Player = Player.new(_token, _address)
	same(second.hear("joined")["entityId"], life, "the life")
	first.hear("ended 10")
	check(not first.heard.has("reconnecting"), "the first has tried to take it back")
	_leave(second)


func test_steering_is_predicted_and_ends_where_the_server_says() -> void:
	var player: Player = Player.new(_token, _address)
	var me: String = player.hear("joined")["entityId"]
	var start: Vector3 = player.place()
	player.client.steer(Vector2.RIGHT)
	# With no poll, nothing from the server can be what moves it.
	var deadline: float = Versions.seconds() + 10.0
	while player.client.position_of(me).x < start.x + 0.2 and Versions.seconds() < deadline:
		OS.delay_msec(5)
	check(player.client.position_of(me).x >= start.x + 0.2, "nothing was predicted")
	# The second is the repeat for a key that is still held.
	same([player.result_of(1), player.result_of(2)], ["", ""], "the results")
	player.client.steer(Vector2.ZERO)
	for _frame in range(100):
		player.hear_next("frame")
		if player.client.position_of(me).distance_to(player.place()) < 0.01:
			break
	near(player.client.position_of(me).distance_to(player.place()), 0.0, "the error")
	check(player.place().x > 4.0 and player.place().x < 5.0, "it is not at the pillar")
	_leave(player)


func test_a_monster_is_killed() -> void:
	var player: Player = Player.new(_token, _address)
	var me: String = player.hear("joined")["entityId"]
	same(player.result_of(player.client.use_skill("fly")), "REFUSAL_UNKNOWN_SKILL", "the result")
	var rat := ""
	for entity in player.client.world.entities.values():
		if entity.kind == "rat":
			rat = entity.id
	for _try in range(300):
		if player.heard.has("died " + rat):
			break
		if (
			player.result_of(player.client.attack(rat)) != ""
			and not player.heard.has("died " + rat)
		):
			player.result_of(player.client.move_to(player.client.position_of(rat)))
	same(player.hear("died " + rat).get("creditId"), me, "the credit")
	_leave(player)


## The server sends that snapshot only to a client that has acknowledged before.
func test_a_stalled_game_gets_a_fresh_snapshot() -> void:
	var player: Player = Player.new(_token, _address)
	var life: String = player.hear("joined")["entityId"]
	player.heard.erase("joined")
	for _try in range(5):
		for _frame in range(5):
			player.hear_next("frame")
		if player.heard.has("joined"):
			break
		var stall_until: float = player.client.draw_tick() + 3.0 * player.client.world.tick_rate
		while player.client.draw_tick() < stall_until:
			OS.delay_msec(50)
	same(player.heard.get("joined", {}).get("entityId"), life, "the life in the new snapshot")
	check(not player.heard.has("reconnecting"), "it has blamed the node for its own stall")
	_leave(player)


func _leave(player: Player) -> void:
	player.client.leave()
	same(player.hear("ended 0"), "the player has left", "the ending")
	check(not player.client.is_playing(), "it plays on")

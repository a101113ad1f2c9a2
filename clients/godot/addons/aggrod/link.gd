## Keeps a player's stream open: follows redirects, tries the other nodes, and leaves a silent one.

signal received(response)
signal lost(reason)
signal ended(code, message)

const Socket = preload("socket.gd")
const Versions = preload("versions.gd")

const INVALID_ARGUMENT := 3
## CANCELLED, UNKNOWN, DEADLINE_EXCEEDED, RESOURCE_EXHAUSTED, INTERNAL, UNAVAILABLE and DATA_LOSS.
const PASSING_CODES := [1, 2, 4, 8, 13, 14, 15]
## The id of its own call for the list of nodes.
const NODES_CALL := 1
const WAIT_FIRST := 0.1
## A try is two calls, and the server allows a player two a second.
const WAIT_MAX := 2.0

var token := ""
var silence_limit := 3.0
## Of the node that is in use, or is tried next.
var address := ""
## It has had a frame on this socket.
var is_playing := false
## Whatever ends this socket is the end.
var is_last_try := false

var _socket: Socket = null
var _is_active := false
var _has_greeted := false
var _join := {}
var _first_address := ""
var _nodes := []
var _heard_at := 0.0
var _retry_at := 0.0
var _wait := WAIT_FIRST
var _dice := RandomNumberGenerator.new()


## Empty if the address is no URL of a server.
static func socket_url(node: String) -> String:
	var base: String = node.trim_suffix("/").trim_suffix("/ws")
	if base.begins_with("http://") or base.begins_with("https://"):
		return "ws" + base.trim_prefix("http") + "/ws"
	return base + "/ws" if base.begins_with("ws://") or base.begins_with("wss://") else ""


func start(first_address: String, join: Dictionary) -> void:
	stop()
	if socket_url(first_address) == "":
		var fault := 'the address "%s" must start with http://, https://, ws:// or wss://'
		_end(INVALID_ARGUMENT, fault % first_address)
		return
	_dice.randomize()
	address = first_address
	_first_address = first_address
	_nodes = []
	_join = join.duplicate()
	_retry_at = 0.0
	_wait = WAIT_FIRST
	_is_active = true


func stop() -> void:
	_socket = null
	_is_active = false
	is_playing = false
	is_last_try = false


func send(request: Dictionary) -> bool:
	return _socket != null and _socket.send(Versions.write_json(request))


func poll(now: float) -> void:
	if _is_active and _socket == null and now >= _retry_at:
		_socket = Socket.new()
		_socket.open(socket_url(address))
		_has_greeted = false
		_heard_at = now
	var socket: Socket = _socket
	if socket == null:
		return
	for text in socket.poll():
		_heard_at = now
		_take(Versions.read_json(text), now)
		# A status, or one of the game's handlers, has ended this socket.
		if socket != _socket:
			return
	if socket.state() == Socket.State.CLOSED:
		_retry("the connection to %s has failed" % address, "", now)
	elif now - _heard_at > silence_limit:
		_retry("%s is silent" % address, "", now)
	elif socket.state() == Socket.State.OPEN and not _has_greeted:
		# When this node stops, only the others can say where the zone has gone.
		_has_greeted = send({"token": token, "callId": NODES_CALL, "listZones": {}})


func _take(response: Dictionary, now: float) -> void:
	var call_id := int(response.get("callId", 0))
	if response.has("status") and call_id <= NODES_CALL:
		var status: Dictionary = response["status"]
		var code := int(status.get("code", 0))
		if code in PASSING_CODES:
			_retry(status.get("message", ""), status.get("address", ""), now)
		else:
			_end(code, status.get("message", ""))
	elif call_id == NODES_CALL:
		_nodes = response.get("listZones", {}).get("nodes", [])
		send({"play": {"join": _join}})
	else:
		if response.has("frame"):
			is_playing = true
			_wait = WAIT_FIRST
		emit_signal("received", response)


func _retry(reason: String, sent_to: String, now: float) -> void:
	if is_last_try:
		_end(OK, reason)
		return
	_socket = null
	is_playing = false
	address = sent_to if socket_url(sent_to) != "" else _another_node()
	# The dice keep a node's players from all coming back at once.
	_retry_at = now + _wait * _dice.randf_range(0.75, 1.25)
	_wait = min(_wait * 2.0, WAIT_MAX)
	emit_signal("lost", reason)


func _another_node() -> String:
	var others := []
	for node in _nodes + [_first_address]:
		if node != address:
			others.append(node)
	return address if others.size() == 0 else others[_dice.randi_range(0, others.size() - 1)]


func _end(code: int, message: String) -> void:
	stop()
	emit_signal("ended", code, message)

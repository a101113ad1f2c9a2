## One WebSocket for text: Godot 3's WebSocketClient, or Godot 4's WebSocketPeer.

enum State { OPENING, OPEN, CLOSED }

const Versions = preload("versions.gd")

## A part of a map is up to 1 MiB in binary, and several times that in JSON.
const BUFFER_KIB := 8192
const MESSAGES_MAX := 2048
## By Godot 3's ConnectionStatus, and by Godot 4's WebSocketPeer.State.
const STATES_3 := [State.CLOSED, State.OPENING, State.OPEN]
const STATES_4 := [State.OPENING, State.OPEN, State.CLOSED, State.CLOSED]

var _is_3: bool = Versions.is_godot_3()
var _native = Versions.make("WebSocketClient" if _is_3 else "WebSocketPeer")
var _received := []


func open(url: String) -> void:
	if _is_3:
		_native.set_buffers(BUFFER_KIB, MESSAGES_MAX, 64, MESSAGES_MAX)
		# A close discards what is unread, and the message before it says why play has ended.
		Versions.listen(_native, "data_received", self, "_read")
	else:
		_native.inbound_buffer_size = BUFFER_KIB * 1024
		_native.max_queued_packets = MESSAGES_MAX
	# A failure shows as the state CLOSED.
	_native.connect_to_url(url)


func state() -> int:
	if _is_3:
		return STATES_3[_native.get_connection_status()]
	return STATES_4[_native.get_ready_state()]


## Gives the messages that have come since the last call.
func poll() -> Array:
	_received = []
	_native.poll()
	if not _is_3:
		_read()
	return _received


func send(text: String) -> bool:
	if state() != State.OPEN:
		return false
	if not _is_3:
		return _native.send_text(text) == OK
	var peer = _native.get_peer(1)
	peer.set_write_mode(0)  # WRITE_MODE_TEXT
	var untyped = text  # Godot 4 would refuse `to_utf8` on a String.
	return peer.put_packet(untyped.to_utf8()) == OK


func _read() -> void:
	var peer = _native.get_peer(1) if _is_3 else _native
	while peer.get_available_packet_count() > 0:
		_received.append(peer.get_packet().get_string_from_utf8())

extends Reference
# Lines of JSON over TCP, with one runner at a time.

const Compat = preload("compat.gd")
const Values = preload("values.gd")

const LINE_FEED := 10

var _server := TCP_Server.new()
var _peer: StreamPeerTCP
var _received := []


func listen(port: int) -> int:
	return _server.listen(port, "127.0.0.1")


# Blocks until a line arrives, accepting a new connection if the last one has closed.
func read_line() -> String:
	var end := _received.find(LINE_FEED)
	while end < 0:
		var searched := _received.size()
		_receive()
		end = _received.find(LINE_FEED, searched)
	var line := PoolByteArray(Compat.part(_received, 0, end)).get_string_from_utf8()
	_received = Compat.part(_received, end + 1, _received.size())
	return line


func send(message: Dictionary) -> void:
	message["jsonrpc"] = "2.0"
	var line := _mended(Compat.json_of(message)).replace('"%s"' % Values.LOST, "NaN") + "\n"
	if _peer != null and _peer.put_data(line.to_utf8()) != OK:
		_hang_up()


# Godot leaves most control characters unescaped, and writes one as \v. JSON allows neither.
static func _mended(json: String) -> String:
	var mended := json.replace("\\\\", "\\u005c").replace("\\v", "\\u000b")
	if mended.strip_escapes() != mended:
		for code in range(1, 32):
			mended = mended.replace(char(code), "\\u%04x" % code)
	return mended


func _receive() -> void:
	while _peer == null:
		if _server.is_connection_available():
			_peer = _server.take_connection()
			_peer.set_no_delay(true)
		else:
			OS.delay_msec(5)
	var read := _peer.get_data(int(max(1, _peer.get_available_bytes())))
	if read[0] == OK:
		_received += Array(read[1])
	else:
		_hang_up()


func _hang_up() -> void:
	_peer.disconnect_from_host()
	_peer = null
	_received = []

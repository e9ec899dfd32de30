extends Reference
# Detects errors by reading the engine's output, since Godot 3 does not report them to scripts.

# On Linux, this is the file to which the runner redirects the game's output. Unlike Godot's own
# log, no other instance shares it. It cannot be opened if it is a pipe or a terminal.
const OWN_OUTPUT := "/proc/self/fd/2"
const MUTING := "application/run/disable_stderr"
const BLIND := (
	"script errors would go unseen; send the game's standard error to a file, "
	+ "or turn on the setting logging/file_logging/enable_file_logging"
)

var _file := File.new()
var _refusal := BLIND
var _logged := 0
var _position := 0
var _script_error := ""


func _init() -> void:
	if ProjectSettings.get_setting(MUTING):
		# Early releases of Godot 3 cannot turn errors back on.
		if not "print_error_messages" in Engine:
			_refusal = "script errors would go unseen; turn off the setting " + MUTING
			return
		Engine.set("print_error_messages", true)
	if _file.file_exists(OWN_OUTPUT) and _file.open(OWN_OUTPUT, File.READ) == OK:
		return
	if ProjectSettings.get_setting("logging/file_logging/enable_file_logging"):
		var path: String = ProjectSettings.get_setting("logging/file_logging/log_path")
		if _file.open(path, File.READ) != OK:
			printerr("iv4xr: cannot read ", path)


# The first script error since the last call, or "".
func take() -> String:
	if not _file.is_open():
		return _refusal
	_poll()
	var first := _script_error
	_script_error = ""
	return first


# Counts the non-fatal errors so far: those of push_error, and the engine's own.
func count() -> int:
	_poll()
	return _logged


func _poll() -> void:
	var length := _file.get_len() if _file.is_open() else 0
	if length == _position:
		return
	# The runner truncates the file when it grows too large.
	_file.seek(_position if length > _position else 0)
	while _file.get_position() < length and not _file.eof_reached():
		var line := _file.get_line().replace("**", "")
		if "SCRIPT ERROR: " in line and _script_error == "":
			_script_error = line + " " + _file.get_line().strip_edges()
		elif "ERROR: " in line:
			_logged += 1
	_position = _file.get_position()

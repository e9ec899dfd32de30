extends Logger
# Watches for errors. The engine may report them from any thread.

var _lock := Mutex.new()
var _logged := 0
var _script_error := ""


func _init() -> void:
	OS.add_logger(self)


# The first script error since the last call, or "".
func take() -> String:
	_lock.lock()
	var first := _script_error
	_script_error = ""
	_lock.unlock()
	return first


# Counts the non-fatal errors so far: those of push_error, and the engine's own.
func count() -> int:
	_lock.lock()
	var logged := _logged
	_lock.unlock()
	return logged


func _log_error(
	function: String,
	file: String,
	line: int,
	code: String,
	rationale: String,
	_editor_notify: bool,
	error_type: int,
	_script_backtraces: Array[ScriptBacktrace]
) -> void:
	_lock.lock()
	if error_type == ERROR_TYPE_SCRIPT and _script_error == "":
		var why := code if rationale == "" else rationale
		_script_error = "SCRIPT ERROR: %s: %s At: %s:%d." % [function, why, file, line]
	elif error_type != ERROR_TYPE_WARNING:
		_logged += 1
	_lock.unlock()

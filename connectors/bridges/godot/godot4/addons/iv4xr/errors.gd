extends Logger
# Watches for errors. The engine may report them from any thread.

# Where the engine complains of having no display, sound card or OpenXR runtime.
const HEADLESS_SOURCES: Array[String] = [
	"servers/rendering/",
	"servers/display",
	"drivers/alsa",
	"drivers/coreaudio/",
	"drivers/d3d12/",
	"drivers/egl/",
	"drivers/gl",
	"drivers/metal/",
	"drivers/pulseaudio/",
	"drivers/vulkan/",
	"drivers/wasapi/",
	"scene/resources/3d/primitive_meshes",
	"modules/openxr/",
]

var _lock := Mutex.new()
var _skips_noise: bool
var _logged := 0
var _compile_error := ""
var _script_error := ""


func _init(skips_noise: bool) -> void:
	_skips_noise = skips_noise
	OS.add_logger(self)
	_unmute()


# The first script error since the last call, or "". A run-time error can be held for a later call.
func take(holds_run_time_errors: bool) -> String:
	_unmute()
	_lock.lock()
	var first := _compile_error
	_compile_error = ""
	if first != "" or not holds_run_time_errors:
		first = _script_error if first == "" else first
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
	var why := code if rationale == "" else rationale
	var message := "SCRIPT ERROR: %s: %s At: %s:%d." % [function, why, file, line]
	_lock.lock()
	if error_type == ERROR_TYPE_SCRIPT and function == "GDScript::reload":
		_compile_error = message if _compile_error == "" else _compile_error
	elif error_type == ERROR_TYPE_SCRIPT:
		_script_error = message if _script_error == "" else _script_error
	elif error_type != ERROR_TYPE_WARNING and not (_skips_noise and _is_noise(file)):
		_logged += 1
	_lock.unlock()


# A project setting or a script may turn off the output, and then no logger hears of an error.
static func _unmute() -> void:
	Engine.print_error_messages = true
	Engine.print_to_stdout = true


static func _is_noise(file: String) -> bool:
	return not file.begins_with("res://") and HEADLESS_SOURCES.any(file.contains)

extends Node
# The AutoLoad. Outside a test it loads nothing more.

var _errors: RefCounted


# This runs before the main scene is loaded, so errors in its scripts are caught.
func _init() -> void:
	var is_asked := OS.get_environment("IV4XR_PORT") != "" or "--iv4xr" in OS.get_cmdline_args()
	if is_asked and OS.is_debug_build() and not Engine.has_meta("iv4xr_injected"):
		_errors = _beside("errors.gd").new(false)


func _ready() -> void:
	if _errors != null:
		var server: Node = _beside("server.gd").new()
		add_child(server)
		server.start(_errors)


func _beside(file: String) -> GDScript:
	return load((get_script() as Script).resource_path.get_base_dir().path_join(file))

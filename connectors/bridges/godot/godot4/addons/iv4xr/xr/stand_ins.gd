extends RefCounted
# No script can stand in for a class such as OpenXRInterface: the engine calls a typed variable's
# native methods directly. So the game's scripts are loaded with those classes renamed, to scripts
# that have the same members. All lines keep their numbers.

const _Overlay = preload("../overlay.gd")
const _Project = preload("../project.gd")
const _Runtime = preload("runtime.gd")
const _Scripts = preload("../scripts.gd")

const PREFIX := "Iv4xr"
const BASES := {
	"OpenXRInterface": "openxr.gd", "WebXRInterface": "webxr.gd", "MobileVRInterface": "mobile.gd"
}
const CALLS := PREFIX + "Calls"
# Texts and comments are passed over.
const SKIP := (
	'(?:"""[\\s\\S]*?"""|"(?:\\\\.|[^"\\\\\\n])*+"|'
	+ "'(?:\\\\.|[^'\\\\\\n])*+'|#.*)(*SKIP)(*FAIL)|"
)
const TERM := "\\w+(?:\\([^()\\n]*\\))?"
# Such as `xr`, `$Start.xr` or `XRServer.find_interface("OpenXR")`.
const RECEIVER := "(?<![\\w.$%/])(?:[$%][\\w/]+|" + TERM + ")(?:\\." + TERM + ")*"
const REWRITES := {
	"(?<![\\w.$%/])(OpenXR|WebXR|MobileVR)Interface\\b": PREFIX + "$0",
	RECEIVER + "\\.((get_supported|set)_environment_blend_modes?\\()": CALLS + ".$1",
	"(?<![\\w.])ResourceLoader\\.(load_threaded_get_status\\()": CALLS + ".$1",
}
const MAY_MATCH := "[XV]RInterface|_environment_blend_mode|load_threaded_get_status"
const BUILT_IN_SCRIPT := '(?m)^script/source = "((?:\\\\.|[^"\\\\]++)*+)"'


static func path_of(native: String) -> String:
	return _Overlay.INSTALLED.path_join("stand_ins/%s.gd" % native)


# It also compiles the scripts that it names, while the project's warnings are off.
static func add_to(overlay: _Overlay) -> void:
	var folder := (_Runtime as Script).resource_path.get_base_dir()
	for native: String in BASES:
		overlay.add(path_of(native), _source_of(native, load(folder.path_join(BASES[native]))))
		overlay.add_class(PREFIX + native, "XRInterfaceExtension", path_of(native))
	overlay.add_class(CALLS, "RefCounted", load(folder.path_join("calls.gd")).resource_path)
	for path in _Project.files():
		var is_script := path.ends_with(".gd")
		var is_text := is_script or path.ends_with(".tscn")
		var text := FileAccess.get_file_as_string(path) if is_text else ""
		if _Scripts.says(text, MAY_MATCH):
			overlay.add(path, _rewritten(text) if is_script else _rewritten_scene(text))


static func _rewritten(source: String) -> String:
	for pattern: String in REWRITES:
		source = _Scripts.regex(SKIP + pattern).sub(source, REWRITES[pattern], true)
	return source


static func _rewritten_scene(text: String) -> String:
	for found in _Scripts.regex(BUILT_IN_SCRIPT).search_all(text):
		var source := _rewritten(str_to_var('"%s"' % found.get_string(1)))
		text = text.replace(found.get_string(), "script/source = " + var_to_str(source))
	return text


# What the base script lacks of the native class does nothing, as in a runtime that lacks a feature.
static func _source_of(native: String, base: Script) -> String:
	var lines := PackedStringArray(['extends "%s"' % base.resource_path.c_escape()])
	if not ClassDB.class_exists(native):
		return lines[0]
	for warning: String in ["unused_signal", "untyped_declaration"]:
		lines.append('@warning_ignore_start("%s")' % warning)
	var own := base.get_script_method_list() + base.get_script_property_list()
	own += base.get_script_signal_list()
	var names := own.map(func(member: Dictionary) -> String: return member.name)
	var members := _members_of(native)
	for name in members:
		if not name in names:
			lines.append(members[name])
	return "\n".join(lines) + "\n"


# The declaration of each member, by its name.
static func _members_of(native: String) -> Dictionary[String, String]:
	var found: Dictionary[String, String] = {}
	for name in ClassDB.class_get_enum_list(native, true):
		var items := PackedStringArray()
		for item in ClassDB.class_get_enum_constants(native, name, true):
			items.append("%s = %d" % [item, ClassDB.class_get_integer_constant(native, item)])
			found[item] = "const %s := %s.%s" % [item, name, item]
		found[name] = "enum %s {%s}" % [name, ", ".join(items)]
	for event in ClassDB.class_get_signal_list(native, true):
		found[event.name] = "signal %s(%s)" % [event.name, _parameters_of(event)]
	var bodies := {}
	for property in ClassDB.class_get_property_list(native, true):
		if property.type != TYPE_NIL:
			var name: String = property.name
			var value: Variant = ClassDB.class_get_property_default_value(native, name)
			var start := "" if value == null else " = " + var_to_str(value)
			found[name] = "var %s: %s%s" % [name, _type_of(property), start]
			bodies[str(ClassDB.class_get_property_getter(native, name))] = "return " + name
			bodies[str(ClassDB.class_get_property_setter(native, name))] = name + " = _0"
	for method in ClassDB.class_get_method_list(native, true):
		var type := _type_of(method["return"])
		var nothing := var_to_str(type_convert(null, method["return"].type))
		var body := "pass" if type == "void" else "return " + nothing
		var heading := "func %s(%s) -> %s" % [method.name, _parameters_of(method), type]
		found[method.name] = heading + ":\n\t" + bodies.get(method.name, body)
	return found


static func _parameters_of(member: Dictionary) -> String:
	var name_of := func(index: int) -> String: return "_%d" % index
	return ", ".join(range(member.args.size()).map(name_of))


static func _type_of(value: Dictionary) -> String:
	if value.type == TYPE_OBJECT:
		return value["class_name"]
	return "void" if value.type == TYPE_NIL else type_string(value.type)

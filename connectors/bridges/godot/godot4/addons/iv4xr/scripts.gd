extends RefCounted
# What a node's script says about it.

static var _comment := RegEx.create_from_string("(?m)(^|\\s)(#|//).*$")
static var _separator := RegEx.create_from_string("[^a-z]+")
static var _code: Dictionary[Script, String] = {}
static var _patterns: Dictionary[String, RegEx] = {}


static func without_comments(source: String) -> String:
	return _comment.sub(source, "", true)


# The source of its script and of those that it extends.
static func code_of(node: Node) -> String:
	var script: Script = node.get_script()
	if script == null:
		return ""
	if not _code.has(script):
		_code[script] = ""
		for each in chain_of(node):
			_code[script] += without_comments(each.source_code) + "\n"
	return _code[script]


static func chain_of(node: Node) -> Array[Script]:
	var chain: Array[Script] = []
	var script: Script = node.get_script()
	while script != null:
		chain.append(script)
		script = script.get_base_script()
	return chain


static func paths_of(node: Node) -> Array:
	return chain_of(node).map(func(script: Script) -> String: return script.resource_path)


static func type_of(node: Node) -> String:
	var script: Script = node.get_script()
	var path := node.scene_file_path if script == null else script.resource_path
	return node.get_class() if path == "" else path.get_file().get_basename()


# The file names of its scene and scripts, and the class names of those.
static func names_of(node: Node) -> PackedStringArray:
	var names := PackedStringArray([node.scene_file_path.get_file().get_basename()])
	for script in chain_of(node):
		names.append(script.get_global_name())
		if not script.is_built_in():
			names.append(script.resource_path.get_file().get_basename())
	return names


# Gives "PlayerBody2D" as "player body".
static func words_of(name: String) -> String:
	var snake := name.to_snake_case().replace("2d", "").replace("3d", "")
	return _separator.sub(snake, " ", true).strip_edges()


# Whether the text has a match of the regular expression.
static func says(text: String, pattern: String) -> bool:
	return regex(pattern).search(text) != null


static func regex(pattern: String) -> RegEx:
	if not _patterns.has(pattern):
		_patterns[pattern] = RegEx.create_from_string(pattern)
	return _patterns[pattern]

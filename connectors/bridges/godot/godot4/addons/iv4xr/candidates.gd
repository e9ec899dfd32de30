extends RefCounted
# Weighs the evidence that a node is the player.

const _EntityRules = preload("entity_rules.gd")
const _Game = preload("game.gd")
const _Options = preload("options.gd")
const _Scenes = preload("scenes.gd")
const _Scripts = preload("scripts.gd")
const _Shapes = preload("shapes.gd")

# Words that may stand around the one that counts. "PlayerBullet" is no player.
const FILLER := "(my|the|main|local|first|third|person|fps|tps|body|base|root|controller|one|two)"
const PLAYER := "^(%s |character )*(players?|hero|protagonist|avatar)( %s| character| ship| car)*$"
const CHARACTER := "^(%s )*character( %s)*$"
const OTHERS := "\\b(enem(y|ies)|mobs?|npcs?|opponent|bullet|projectile|camera|cursor|spawn\\w*)\\b"
const READS_INPUT := (
	"(?i)Input\\.(get_?(vector|axis|action_?strength|joy_?axis)|is_?(action|\\w*key))"
	+ "|\\.is_?action_?pressed|InputEventMouseButton"
)
# An action's name that goes to a helper of the game's own, as in pad.get_action("jump").
const ASKS_HELPER := (
	"(?i)\\b(get|is)_?\\w*(action|input|axis|vector|pressed)\\w*\\(\\s*&?\"([^\"]+)\""
)
const MOVES := (
	"(?i)move_?and_?(slide|collide)|(?<![\\w.])(self\\.)?(global_)?(position|transform\\.origin)"
	+ "(\\.[xyz])?\\s*[-+]?=[^=]|apply_\\w*(force|impulse|torque)|linear_velocity|engine_force"
	+ "|(?<![\\w.])translate\\w*\\(|tween_property\\(\\s*self"
)
const MOVES_ANOTHER := "\\w\\.(translate\\(|move_and_|(global_)?position(\\.[xyz])?\\s*[-+]=)"
const ENOUGH := 4

var _options: _Options


func _init(options: _Options) -> void:
	_options = options


func is_candidate(node: Node) -> bool:
	return _Shapes.has_place(node) and score_of(evidence_of(node)) >= ENOUGH


static func score_of(evidence: Dictionary[String, int]) -> int:
	var score := 0
	for reason in evidence:
		score += evidence[reason]
	return score


# The reasons, each with its weight.
func evidence_of(node: Node) -> Dictionary[String, int]:
	var found: Dictionary[String, int] = {}
	if _options.has("agent"):
		if not _options.names("agent", node):
			return found
		found["the option 'agent' names it"] = 100
	elif node.is_in_group(_Game.AGENTS):
		found["it is in the group " + _Game.AGENTS] = 100
	elif not _may_be_player(node):
		return found
	_weigh_names(node, found)
	var is_named := not found.is_empty()
	_weigh_behaviour(node, found)
	var is_steered := found.has("its script reads input") or found.has("it has the camera")
	# A name alone may be a portrait's, and a body alone an enemy's.
	if score_of(found) < 100 and (found.size() < 2 or not (is_named or is_steered)):
		found.clear()
	return found


static func code_of(node: Node) -> String:
	var code := _Scripts.code_of(node)
	# A state machine or an input component does the reading for its parent.
	for child in node.get_children():
		if not (_Shapes.has_place(child) or child is CanvasItem or child is CanvasLayer):
			for part in _Shapes.find(child, is_instance_valid):
				code += _Scripts.code_of(part)
	return code


func _may_be_player(node: Node) -> bool:
	var is_plain := node.get_script() == null and node.scene_file_path == ""
	if is_plain and not _Shapes.is_body(node) and not node.name.containsn("player"):
		return false
	if _Scripts.says(node.get_class(), _EntityRules.NEVER) or _EntityRules.is_terrain(node):
		return false
	if _Shapes.is_static(node) or _options.ignores(node):
		return false
	if node.get_parent() == _Scenes.tree().root and not _Shapes.collides(node):
		return false
	return not _names_of(node).any(_Scripts.says.bind(OTHERS))


static func _names_of(node: Node) -> Array:
	var names := [_Scripts.type_of(node), node.scene_file_path.get_file().get_basename(), node.name]
	# A default name, such as CharacterBody2D, says nothing.
	var is_chosen := func(name: String) -> bool: return not name.contains(node.get_class())
	return names.filter(is_chosen).map(_Scripts.words_of)


static func _weigh_names(node: Node, found: Dictionary[String, int]) -> void:
	var names := _names_of(node)
	var player := PLAYER % [FILLER, FILLER]
	if names.any(_Scripts.says.bind(player)):
		found["it is named like a player"] = 4
	elif names.any(_Scripts.says.bind(CHARACTER % [FILLER, FILLER])):
		found["it is named like a character"] = 2
	for group in node.get_groups():
		if _Scripts.says(_Scripts.words_of(group), player):
			found["it is in the group " + group] = 3


static func _weigh_behaviour(node: Node, found: Dictionary[String, int]) -> void:
	var code := code_of(node)
	var outer_code := "" if node.owner == null else _Scripts.code_of(node.owner)
	var is_named := found.has("it is named like a player")
	var components := code.substr(_Scripts.code_of(node).length())
	var moves := _Scripts.says(code, MOVES) or _Scripts.says(components, MOVES_ANOTHER)
	var may_move := moves or _Shapes.is_body(node) or not found.is_empty()
	if may_move and _reads_input(code):
		found["its script reads input"] = 3
	elif is_named and _Scripts.says(outer_code, READS_INPUT):
		found["its scene's script reads input"] = 1
	if _Shapes.collides(node):
		found["its class is %s" % node.get_class()] = 2 if _Shapes.is_character(node) else 1
	elif moves and not _is_camera_rig(node):
		found["its script moves it"] = 1
	if (is_named or _Shapes.collides(node)) and (_is_camera_rig(node) or _leads_camera(node)):
		found["it has the camera"] = 2
	for child in node.get_children():
		if child is NavigationAgent2D or child is NavigationAgent3D:
			found["it has a navigation agent"] = 1


static func _reads_input(code: String) -> bool:
	var names_action := func(found: RegExMatch) -> bool:
		return InputMap.has_action(found.get_string(3))
	return (
		_Scripts.says(code, READS_INPUT)
		or _Scripts.regex(ASKS_HELPER).search_all(code).any(names_action)
	)


# Whether the camera lies elsewhere in the tree, and follows it by a remote transform.
static func _leads_camera(node: Node) -> bool:
	var camera := _camera_of(node)
	if camera == null:
		return false
	var leads := func(part: Node) -> bool:
		if not (part is RemoteTransform2D or part is RemoteTransform3D):
			return false
		var led := part.get_node_or_null(part.remote_path)
		return led != null and (led == camera or led.is_ancestor_of(camera))
	return not _Shapes.find(node, leads).is_empty()


static func _is_camera_rig(node: Node) -> bool:
	var camera := _camera_of(node)
	return camera != null and node.is_ancestor_of(camera)


static func _camera_of(node: Node) -> Node:
	var viewport := node.get_viewport()
	return viewport.get_camera_2d() as Node if node is Node2D else viewport.get_camera_3d()

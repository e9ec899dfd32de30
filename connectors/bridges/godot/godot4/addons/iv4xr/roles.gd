extends RefCounted
# Infers the roles of an entity.

const _Bounds = preload("bounds.gd")
const _Entity = preload("entity.gd")
const _Options = preload("options.gd")
const _Scripts = preload("scripts.gd")
const _Shapes = preload("shapes.gd")
const _Space = preload("space.gd")

# What a name, a type or a group must end with. "EnemySpawner" is no enemy.
const WORDS := {
	"hazard":
	(
		"\\b(hazard|spike|lava|trap|enemy|enemie|mob|monster|(kill|death|damage) ?"
		+ "(zone|plane|area|box))s?$"
	),
	"healing": "\\b(heal|healing|(health|med) ?(pack|kit|pickup|potion))s?$",
	"usable": "\\b(interactable|interactible|usable)s?$",
	"exit": "\\b(exit|portal)s?$",
}
const CHANGES_SCENE := "change_scene_to_|\\.quit\\("
# In body sizes. The box of a larger static body is too rough to stand for its shape.
const LARGEST_SOLID := 8.0

var _options: _Options


func _init(options: _Options) -> void:
	_options = options


func of(node: Node, player: Node, body: Dictionary) -> Array:
	var roles := []
	if _is_solid(node, player, body):
		roles.append("solid")
	if _is_mobile(node):
		roles.append("mobile")
	for role: String in WORDS:
		if _reason(node, role) != "":
			roles.append(role)
	return roles


func notes(entities: Array[_Entity]) -> Array[String]:
	var lines: Array[String] = []
	for entity in entities:
		for role: String in WORDS:
			var reason := _reason(entity.node, role)
			var line := "%s: the type %s, %s" % [role, entity.type, reason]
			if reason != "" and not line in lines:
				lines.append(line)
	return lines


# An option for a role replaces all guesses at it.
func _reason(node: Node, role: String) -> String:
	if node.is_in_group("iv4xr_" + role):
		return "by the group iv4xr_" + role
	if _options.has(role):
		return "by the option" if _options.names(role, node) else ""
	if role == "usable" and node.has_method("interact"):
		return "as it has a method 'interact'"
	if node is Marker2D or node is Marker3D:
		return ""
	if role == "exit" and _Shapes.is_area(node):
		if _Scripts.says(_Scripts.code_of(node), CHANGES_SCENE):
			return "as it is an area whose script leaves the scene"
	for name: String in [node.name] + Array(_Scripts.names_of(node)) + Array(node.get_groups()):
		if name != "" and _Scripts.says(_Scripts.words_of(name), WORDS[role]):
			return "by the word '%s'" % _Scripts.words_of(name)
	return ""


static func _may_be_hollow(shape: Node) -> bool:
	return shape.get("shape") == null or shape.shape is ConcavePolygonShape3D


static func _is_mobile(node: Node) -> bool:
	if _Shapes.is_rigid(node):
		return not node.freeze
	return _Shapes.is_character(node) or node.is_in_group("iv4xr_mobile")


func _is_solid(node: Node, player: Node, body: Dictionary) -> bool:
	var bodies := _Shapes.find(node, _Shapes.is_body)
	var mask: int = player.collision_mask if _Shapes.is_body(player) else 0xFFFFFFFF
	if _options.names("solid", node):
		return bodies.is_empty() or _Shapes.blocks(bodies, 0xFFFFFFFF)
	if _Shapes.is_area(player) or not _Shapes.blocks(bodies, mask):
		return false
	if body.is_empty() or not bodies.all(_Shapes.is_static):
		return true
	# A way may lead through the box of scenery that has several shapes, such as an arch.
	var shapes := _Shapes.find(node, _Shapes.is_shape)
	if node.get_script() == null and (shapes.size() > 1 or shapes.any(_may_be_hollow)):
		return false
	var size := _Bounds.new(node).box(_Space.new()).size
	var limit := LARGEST_SOLID * maxf(body.height, 2 * body.radius)
	return minf(size.x, size.z) <= limit / 4 or maxf(size.x, size.z) <= limit

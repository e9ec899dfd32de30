extends RefCounted
# Tells the nodes that matter to a player from terrain, decoration and the parts of other nodes.

const _Options = preload("options.gd")
const _Scenes = preload("scenes.gd")
const _Scripts = preload("scripts.gd")
const _Shapes = preload("shapes.gd")

const NAMING_OPTIONS: Array[String] = ["entities", "usable", "hazard", "healing", "exit", "solid"]
const GROUPS: Array[StringName] = [
	&"iv4xr_entity",
	&"iv4xr_mobile",
	&"iv4xr_hazard",
	&"iv4xr_usable",
	&"iv4xr_healing",
	&"iv4xr_exit",
]
const NEVER := (
	"^(Camera|.*Light|.PUParticles|AudioStreamPlayer|Collision(Shape|Polygon)|(Ray|Shape)Cast|Path"
	+ "|Parallax|Skeleton|Bone.*|SpringArm|Line|Navigation.*|VisibleOnScreen.*|XR.*)[23]D$"
	+ "|^(ParallaxLayer|CanvasModulate|TouchScreenButton|Decal|ReflectionProbe|.*GI)$"
)
const GROUND := "\\b(floor|ground|wall|ceiling|terrain|border|bound|boundar|level|map)(s|y|ies)?\\b"
const UNNAMED := "^(static body|col|collision|collider|body)?$"
const PART := (
	"\\b(area|body|box|hitbox|hurtbox|detect\\w*|sensor|collision|collider|trigger|range|zone"
	+ "|component|interact\\w*)$"
)
# A node that holds this many bodies and areas groups them, and is not a thing itself.
const GROUP_SIZE := 4

var _options: _Options
var _has_options: bool


func _init(options: _Options) -> void:
	_options = options
	_has_options = NAMING_OPTIONS.any(options.has) or options.has("ignore")


static func is_terrain(node: Node) -> bool:
	return (
		node is TileMapLayer
		or node is GridMap
		or node is NavigationRegion2D
		or node is NavigationRegion3D
		or node.is_class("TileMap")
	)


# Whether it shares the player's coordinates, as a sprite of the HUD or the background does not.
static func is_in_world(node: Node, player: Node) -> bool:
	if node is Node3D:
		return not player is Node3D or node.get_world_3d() == player.get_world_3d()
	var layer: CanvasLayer = node.get_canvas_layer_node()
	if layer != null and layer.follow_viewport_enabled:
		return true
	return node.get_canvas() == player.get_canvas() if player is Node2D else layer == null


# A quick test that rules out most nodes.
func may_matter(node: Node) -> bool:
	if _has_options or node.get_script() != null or node.scene_file_path != "":
		return true
	return _Shapes.collides(node) or node is Marker2D or node is Marker3D or _is_grouped(node)


# The holder is the nearest entity or player above the node, if there is one.
func is_entity(node: Node, holder: Node, player: Node) -> bool:
	# Each option is asked, so that all of them learn what they match.
	var is_named := _has_options and not NAMING_OPTIONS.filter(_options.names.bind(node)).is_empty()
	if _options.ignores(node) or node == player:
		return false
	if is_named or GROUPS.any(node.is_in_group):
		return true
	if node.get_parent() == _Scenes.tree().root and node == _Scenes.current():
		return false
	if _Scripts.says(node.get_class(), NEVER) or is_terrain(node) or _Scenes.is_autoload(node):
		return false
	if holder != null and _is_part(node, holder, player):
		return false
	return _is_thing(node) and not _is_container(node, player)


static func _is_grouped(node: Node) -> bool:
	for group in node.get_groups():
		if not group.begins_with("_"):
			return true
	return false


static func _is_thing(node: Node) -> bool:
	var is_marked := node.get_script() != null or _is_grouped(node)
	if _Shapes.is_static(node):
		var words := _Scripts.words_of(node.name)
		var is_ground := _Scripts.says(words, GROUND) or _Scripts.says(words, UNNAMED)
		var is_generated := node.name.begins_with("@") and node.scene_file_path == ""
		return node.get_script() != null or not (is_ground or is_generated)
	# An imported model is decoration, unless the game has made more of it.
	var is_instance := node.scene_file_path.get_extension() in ["tscn", "scn"]
	# A marker with children is a pivot.
	var is_spot := (node is Marker2D or node is Marker3D) and node.get_child_count() == 0
	return is_marked or is_instance or is_spot or _Shapes.collides(node)


static func _is_part(node: Node, holder: Node, player: Node) -> bool:
	if not _Shapes.collides(node):
		var is_own_scene := node.scene_file_path != "" and node.owner != holder
		return holder == player or _Shapes.collides(holder) or not is_own_scene
	if node.top_level or (node.owner == null and node.scene_file_path != ""):
		return false
	var is_built_in := node.owner == holder and node.scene_file_path == ""
	var is_plain := is_built_in and node.get_script() == null and _Shapes.collides(holder)
	return holder == player or is_plain or _Scripts.says(_Scripts.words_of(node.name), PART)


static func _is_container(node: Node, player: Node) -> bool:
	if _Shapes.collides(node) and not _Shapes.is_static(node):
		return false
	if player != null and node.is_ancestor_of(player):
		return true
	var is_camera := func(part: Node) -> bool: return part is Camera2D or part is Camera3D
	var parts := _Shapes.find(node, is_instance_valid)
	var colliders := parts.filter(_Shapes.collides).size()
	var is_camera_rig := colliders == 0 and parts.any(is_camera)
	return parts.any(is_terrain) or colliders >= GROUP_SIZE or is_camera_rig

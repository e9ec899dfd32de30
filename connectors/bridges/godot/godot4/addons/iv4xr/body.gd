extends RefCounted
# The protocol's `body`: the size and senses of an agent.

const _Bounds = preload("bounds.gd")
const _Candidates = preload("candidates.gd")
const _Scenes = preload("scenes.gd")
const _Scripts = preload("scripts.gd")
const _Space = preload("space.gd")
const _Variables = preload("variables.gd")

const EYE_LEVEL := 0.9
const STEP := 0.1
# For a player that has no shapes and draws nothing.
const PERSON := Vector3(0.6, 1.8, 0.6)
const SPRITE := Vector2(16, 16)

const SPEED := "\\b(speed|velocity)\\b"
const RISE := "\\b(jump|fall|terminal|bounce)\\b"
const NO_SPEED := (
	"\\b(accel\\w*|decel\\w*|deaccel\\w*|rot\\w*|turn\\w*|angular|look|mouse|camera|zoom|bullet"
	+ "|projectile|anim\\w*|time|gravity)\\b"
)
const TILE := "^(tile|grid|cell) size$"


static func describe(
	size: Vector3, space: _Space, sight: float, reach: float, speed: float
) -> Dictionary:
	var body := {"radius": maxf(size.x, size.z) / 2, "height": size.y}
	if space.kind == _Space.TOP_DOWN:
		body = {"radius": minf(size.x, size.z) / 2, "height": maxf(size.x, size.z)}
	# In a flat game, everything is seen from the node's origin.
	body["eyeHeight"] = 0.0 if space.is_flat() else EYE_LEVEL * size.y
	body.merge({"sight": sight, "reach": reach, "speed": speed})
	return body


static func size_of(node: Node, space: _Space) -> Vector3:
	var size := _Bounds.new(node).upright_size(space)
	var face := space.to_canvas(size).abs() if space.is_flat() else Vector2(size.x, size.y)
	if size.is_finite() and minf(face.x, face.y) >= 0.05:
		return size
	return space.box(Rect2(Vector2.ZERO, SPRITE)).size if space.is_flat() else PERSON


static func estimate(node: Node, space: _Space) -> Dictionary:
	var size := size_of(node, space)
	var longest := size[size.max_axis_index()]
	var numbers := _numbers_of(node)
	var run := _largest(numbers, SPEED, RISE)
	var rise := _largest(numbers, RISE, "^$")
	if not space.is_flat():
		run = _per_second(run, 40 * longest)
		rise = clampf(rise, 5 * longest, 40 * longest)
		var speed := Vector2(maxf(run, 3 * longest), rise).length()
		var reach := maxf(0.85 * size.y, 1.1 * maxf(size.x, size.z))
		return describe(size, space, maxf(40, 25 * longest), reach, speed)
	var screen := _screen_of(node)
	run = maxf(_per_second(run, 3 * screen.length()), screen.y / 2)
	rise = clampf(rise, screen.y, 6 * screen.y) if space.kind == _Space.SIDE else 0.0
	# A grid game may move the player by a whole tile at once, diagonally too.
	var tile := _tile_of(node, numbers)
	var top := maxf(Vector2(run, rise).length(), sqrt(2.0) * tile / STEP)
	var box := _Bounds.new(node).box(space)
	var offset := box.get_center().distance_to(space.origin_of(node))
	var near := 1.05 * tile if tile > 0 else offset + longest
	return describe(size, space, minf(screen.length(), 1e5), near, minf(top, 1e5))


# A navigation agent stops this far short of where it is sent. Without one, this gives nothing.
static func precision_of(node: Node) -> Dictionary:
	for child in node.get_children():
		if child is NavigationAgent2D or child is NavigationAgent3D:
			return {"precision": maxf(child.target_desired_distance, 0.001)}
	return {}


# Some scripts multiply their speed by the frame's time even for a velocity, and so give it 60 times
# too high.
static func _per_second(speed: float, plausible: float) -> float:
	return speed if speed <= plausible else minf(speed / 60, plausible)


# The part of the world that the screen shows.
static func _screen_of(node: Node2D) -> Vector2:
	var camera := node.get_viewport().get_camera_2d()
	var zoom := Vector2.ONE if camera == null else camera.zoom.abs()
	return node.get_viewport_rect().size.maxf(64) / zoom


# The side of a tile if the player moves on a grid, and otherwise 0.
static func _tile_of(node: Node2D, numbers: Dictionary) -> float:
	if _Scripts.says(_Candidates.code_of(node), "move_and_slide|\\bvelocity\\b"):
		return 0.0
	var declared := _largest(numbers, TILE, "^$")
	if declared > 0 or node is PhysicsBody2D:
		return declared
	for layer: TileMapLayer in _Scenes.tree().root.find_children("*", "TileMapLayer", true, false):
		if layer.tile_set != null:
			var tile := Vector2(layer.tile_set.tile_size) * layer.global_scale.abs()
			return maxf(tile.x, tile.y)
	return 0.0


# The numbers among its script's constants and variables, by the words of their names.
static func _numbers_of(node: Node) -> Dictionary:
	var values := _Variables.scalars_of(node)
	for script in _Scripts.chain_of(node):
		values.merge(script.get_script_constant_map())
	var numbers := {}
	for name: String in values:
		if typeof(values[name]) in [TYPE_INT, TYPE_FLOAT] and absf(values[name]) < 1e5:
			numbers[_Scripts.words_of(name)] = absf(values[name])
	return numbers


static func _largest(numbers: Dictionary, wanted: String, unwanted: String) -> float:
	var largest := 0.0
	for words: String in numbers:
		var is_unwanted := _Scripts.says(words, unwanted) or _Scripts.says(words, NO_SPEED)
		if _Scripts.says(words, wanted) and not is_unwanted:
			largest = maxf(largest, numbers[words])
	return largest

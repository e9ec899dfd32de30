extends "../agent.gd"
# The player of an XR game. It has a view even without a rig, so that the session's state is known.

const _Setup = preload("setup.gd")
const _XrFinder = preload("finder.gd")

var _runtime := _Setup.runtime()


func obey(command: Dictionary, _can_move: bool) -> Dictionary:
	if command["do"] == "act":
		return _act(_find(), command)
	if command["do"] == "idle":
		return _game.done()
	return _game.refused("an XR player acts only with its head and hands")


func end_frame() -> void:
	pass


func view(time: float, in_full: bool, outcome: Dictionary, sent: Dictionary) -> String:
	if in_full:
		sent.clear()
	var node := _find()
	var space := _tracking_space()
	var head := _runtime.head.pose
	var result := outcome.duplicate()
	result["xr"] = {
		"state": _runtime.state,
		"origin": _Values.point(space.origin),
		"axes": [space.basis.x, space.basis.y, space.basis.z].map(_Values.point),
		"pulses": _runtime.pulses,
	}
	_runtime.pulses = 0
	result["alive"] = node == null or _game.is_alive(node)
	result["properties"] = {} if node == null else _Values.plain(_game.properties_of(node))
	result.properties["passthrough"] = _runtime.blend_mode != XRInterface.XR_ENV_BLEND_MODE_OPAQUE
	var points := {"position": space * Vector3(head.origin.x, 0, head.origin.z)}
	var facing := (space.basis * -head.basis.z).normalized()
	if facing.is_normalized():
		points["facing"] = facing
	var eyes := _Eyes.new(_game, _finder, null, AABB(space * head.origin, Vector3.ZERO), [])
	var entities := _perception.look(eyes, node, time, sent)
	result["gone"] = _perception.gone
	return _joined(result, points, entities)


# The engine draws from here, whatever the transform of the XRCamera3D.
func _tracking_space() -> Transform3D:
	var origin := (_finder as _XrFinder).rig.origin()
	var world := XRServer.world_origin if origin == null else origin.global_transform
	var scaled := Transform3D.IDENTITY.scaled(Vector3.ONE * XRServer.world_scale)
	var shifted := scaled.translated_local(-_runtime.reference_origin)
	return world * XRServer.get_reference_frame() * shifted


func _find() -> Node:
	return _finder.agent(_id)

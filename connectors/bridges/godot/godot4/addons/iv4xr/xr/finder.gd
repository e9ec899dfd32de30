extends "../tree_finder.gd"
# Finds the rig and the entities of an unchanged XR game. It follows the tree by its signals.

const _Caster = preload("caster.gd")
const _Panels = preload("panels.gd")
const _Rig = preload("rig.gd")
const _Thing = preload("thing.gd")
const _ThingRules = preload("thing_rules.gd")
const _Things = preload("things.gd")
const _Visuals = preload("visuals.gd")
const _Vitals = preload("../vitals.gd")
const _Widgets = preload("../widgets.gd")

# In metres. The runner has the player's own measures.
const PERSON := {
	"radius": 0.2, "height": 1.7, "eyeHeight": 1.6, "sight": 60.0, "reach": 0.8, "speed": 10.0
}

var rig := _Rig.new()

var _things: _Things
var _panels: _Panels
var _caster: _Caster
var _widgets: _Widgets
var _drawn: Dictionary[Node, bool] = {}
var _player := 0
var _vitals: _Vitals
var _listed: Array[_Entity] = []
var _listed_at := []


func _init(game: _Game, scenes: _Scenes, options: _Options) -> void:
	super(game, scenes, options)
	_things = _Things.new(game, ids, options)
	_panels = _Panels.new(game, _things, _drawn)
	_caster = _Caster.new(_things, _panels)
	_Scenes.tree().node_added.connect(_on_added)
	_Scenes.tree().node_removed.connect(_on_removed)


# Has the widgets on panels found as entities.
func use_widgets(widgets: _Widgets) -> void:
	_widgets = widgets
	if widgets != null:
		widgets.is_shown = _panels.is_shown


func reset() -> void:
	_player = 0


func update(time: float) -> void:
	var scene := _Scenes.current()
	if scene == null:
		return
	_follow_scene(scene)
	if not _added.is_empty():
		_track()
	_Thing.seen_layers = rig.seen_layers()
	var player := rig.player()
	if player != null:
		_vitals = _vitals if player.get_instance_id() == _player else _Vitals.new(player)
		_player = player.get_instance_id()
		_vitals.update(time)


func agent(_id: String) -> Node:
	var player := rig.player()
	return player if player != null and player.get_instance_id() == _player else null


func is_dead(_seconds: float) -> bool:
	return false


func is_alive(_agent: Node) -> bool:
	return not _vitals.is_dead


func entities() -> Array[_Entity]:
	if _listed_at != [_Scenes.moment(), _things.version]:
		if _widgets != null:
			_panels.update(_widgets.all())
		_listed_at = [_Scenes.moment(), _things.version]
		var origin := rig.origin()
		_listed = []
		for thing in _things.all():
			if origin == null or thing.node.get_world_3d() == origin.get_world_3d():
				_listed.append(thing)
		_listed.append_array(_panels.entities)
	return _listed


# The result of the request `cast`.
func cast(rays: Array, ignored: Array) -> String:
	entities()
	var origin := rig.origin()
	var world_3d := _Scenes.tree().root.find_world_3d() if origin == null else origin.get_world_3d()
	return _caster.cast(rays, ignored, world_3d)


func body() -> Dictionary:
	var found := {}
	for key: String in PERSON:
		found[key] = PERSON[key] * XRServer.world_scale
	found["sight"] = sight()
	return found


func sight() -> float:
	var given := _options.length("sight") if _options.length("sight") > 0 else _game.sight
	return given if given > 0 else PERSON.sight * XRServer.world_scale


# A paused game is no menu, since its pause menu is used with the hands too.
func inferred_phase() -> String:
	if not _scenes.is_settled():
		return "loading"
	return "menu" if rig.origin() == null else "playing"


func notes() -> Array[String]:
	var lines: Array[String] = ["player: none, as the scene has no XROrigin3D"]
	if rig.origin() != null:
		var path := str(rig.origin().get_path()).trim_prefix("/root/")
		lines = ["player: in XR, at %s; 'xr: false' plays the game on the screen" % path]
	return lines + _roles.notes(Array(_things.all(), TYPE_OBJECT, &"RefCounted", _Entity))


func id_of(node: Node) -> String:
	return _Ids.PLAYER if node == rig.player() else ids.of(node)


# Agents find walls by rays, so nothing is solid unless the option says so.
func roles_of(node: Node) -> Array:
	var roles := _roles.of(node, null, {})
	if not _options.names("solid", node):
		roles.erase("solid")
	if node is RigidBody3D and not "mobile" in roles:
		roles.append("mobile")
	var thing := _things.of(node)
	var may_guess := not (_options.has("usable") or "usable" in roles or "hazard" in roles)
	if may_guess and thing != null and not thing.is_panel:
		roles += ["usable"] if thing.parts.any(_ThingRules.is_usable) else []
	return roles


func properties_of(node: Node) -> Dictionary:
	if node == agent(_Ids.PLAYER):
		return _vitals.properties()
	return super(node) if _things.of(node) == null else _things.of(node).properties()


func _on_added(node: Node) -> void:
	rig.add(node)
	if not (node is CanvasItem and node.scene_file_path == ""):
		_added.append(node.get_instance_id())


func _on_removed(node: Node) -> void:
	rig.remove(node)
	_drawn.erase(node)
	_things.remove(node)
	_caster.remove(node)


func _track() -> void:
	var nodes := _take_added()
	var level := _levels.current()
	_levels.consider(nodes, _Rig.marks_a_level)
	if _levels.current() != level:
		ids.restart()
	_things.add(nodes)
	for node in nodes:
		_Panels.prepare(node)
		_caster.add(node)
		if _Visuals.is_drawn(node):
			_drawn[node] = true

extends Node
# The hooks of the bridge. Extend this in res://iv4xr_game.gd, and override what differs.

const Shapes = preload("shapes.gd")
const Values = preload("values.gd")

const AGENTS := "iv4xr_agent"
const ENTITIES := "iv4xr_entity"
const ROLES := ["mobile", "hazard", "usable", "healing"]

# The agents' top speed, and how far they coast when released, in seconds at that speed.
var speed := 4.0
var glide := 0.0
var sight := 8.0
var reach := 1.5
# The collision layers that block sight.
var sight_mask := 0xFFFFF
# The input actions that the default `steer` presses. `jump` may be empty.
var keys := {"left": "ui_left", "right": "ui_right", "up": "ui_up", "down": "ui_down", "jump": ""}

# "mesh" or "cells". If it is empty, a mesh is used when the first scene has one.
var navigation := ""
var cell_size := 1.0
# The middle of any one cell, at the height of its floor.
var cell_origin := Vector3.ZERO
# In cells: how high an agent can jump, and how far it may drop.
var climb := 0
var drop := 3
# Whether a use can change ground that is out of sight and is not an entity.
var changing := false

# The physics frames that a new scene gets before a test begins.
var settle_frames := 6
# The game seconds that an agent may take to spawn or respawn, before it counts as dead.
var spawn_seconds := 5.0
# The agents' ids, for a game that starts in a scene with no agent, such as a menu.
var agent_ids := []
# As in the protocol's `hello`.
var options := []
var actions := []

var failure := ""


# Called before each test. Reset your autoloads here. It may also name a scene to play.
func reset(_seed: int, _options: Dictionary) -> String:
	return ""


# Called with the new scene, before it enters the tree. It may add nodes to groups.
func prepare(_scene: Node, _options: Dictionary) -> void:
	pass


# Called in each frame of a walk, and with zero at its end. The direction is horizontal, and at most
# 1 long.
func steer(_agent: Spatial, direction: Vector3, jump: bool) -> void:
	if get_tree().get_nodes_in_group(AGENTS).size() > 1:
		fail("several agents cannot share the keys; override steer")
	var camera := get_viewport().get_camera()
	var right := Vector3.RIGHT if camera == null else camera.global_transform.basis.x
	right = Vector3(right.x, 0, right.z).normalized()
	var back := right.cross(Vector3.UP)
	_press(keys.right, direction.dot(right))
	_press(keys.left, -direction.dot(right))
	_press(keys.down, direction.dot(back))
	_press(keys.up, -direction.dot(back))
	if keys.get("jump", "") != "":
		_press(keys.jump, 1.0 if jump else 0.0)


# Called only for a usable entity in sight and in reach. Return `done()` or `refused(why)`.
func use(_agent: Spatial, _entity: Spatial) -> Dictionary:
	fail("the game has usable entities, so it must override use")
	return {}


# The agent is null in a menu or another screen where it has no body.
func act(_agent: Spatial, _action: String, _arguments: Dictionary) -> Dictionary:
	fail("the game has actions, so it must override act")
	return {}


func world() -> Dictionary:
	return {}


# The scene's name in tests. Override it if the game swaps levels within one scene.
func scene_name_of(scene: Node) -> String:
	return String(scene.name) if scene.filename == "" else scene.filename


# "playing", "loading", "menu", "won" or "lost". If it is empty, the add-on infers it from the
# scene.
func phase_of(_scene: Node) -> String:
	return ""


func is_alive(_agent: Spatial) -> bool:
	return true


func id_of(node: Spatial) -> String:
	return node.name


func type_of(node: Spatial) -> String:
	var script: Script = node.get_script()
	var path := node.filename if script == null else script.resource_path
	return node.get_class() if path == "" else path.get_file().get_basename()


func roles_of(node: Spatial) -> Array:
	var roles := ["solid"] if Shapes.is_solid(node) else []
	for role in ROLES:
		if node.is_in_group("iv4xr_" + role):
			roles.append(role)
	return roles


# By default, the public variables of its script that hold a boolean, a finite number or a string.
func properties_of(node: Spatial) -> Dictionary:
	var found := {}
	var script: Script = node.get_script()
	for variable in [] if script == null else script.get_script_property_list():
		var value = node.get(variable.name)
		var is_plain := typeof(value) in [TYPE_BOOL, TYPE_INT, TYPE_REAL, TYPE_STRING]
		if is_plain and not Values.is_lost(value) and not variable.name.begins_with("_"):
			found[variable.name] = value
	return found


func done() -> Dictionary:
	return {"outcome": "done"}


# Refuse only if nothing happened, since the agent may then try again.
func refused(reason: String) -> Dictionary:
	return {"outcome": "refused", "reason": reason}


# Answers the current request with an error, which ends the test.
func fail(message: String) -> void:
	if failure == "":
		failure = message


func _press(action: String, strength: float) -> void:
	if not InputMap.has_action(action):
		fail("there is no input action '%s'; set keys, or override steer" % action)
	elif strength <= 0:
		if Input.is_action_pressed(action):
			Input.action_release(action)
	elif Input.get_action_strength(action) != strength:
		Input.action_press(action, strength)

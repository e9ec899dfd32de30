extends Node
# The hooks of the add-on. Extend this in res://iv4xr_game.gd, and override what differs.

const SCRIPT := "res://iv4xr_game.gd"
const INJECTED := &"iv4xr_injected"
const AGENTS := "iv4xr_agent"
const ENTITIES := "iv4xr_entity"
const ROLES: Array[String] = ["mobile", "hazard", "usable", "healing"]

# The agents' top speed, view distance and distance for using things. With 0 they are estimated.
var speed := 0.0 if is_injected() else 4.0
var sight := 0.0 if is_injected() else 8.0
var reach := 0.0 if is_injected() else 1.5
# How far the agents coast when released, in seconds at top speed.
var glide := 0.0
# The collision layers that block sight.
var sight_mask := 0xFFFFF
# The input actions that the default `steer` presses. `jump` may be empty.
var keys := {"left": "ui_left", "right": "ui_right", "up": "ui_up", "down": "ui_down", "jump": ""}
# Whether agents may press controls, and click on the world. With either, they also see widgets.
var controls := is_injected()
var pointer := is_injected()

# "mesh", "cells" or "none". If it is empty, a mesh is used where there is one.
var navigation := ""
var cell_size := 1.0
# The middle of any one cell, at the height of its floor.
var cell_origin := Vector3.ZERO
# In cells: how high an agent can jump, and how far it may drop.
var climb := 0
var drop := 3
# Whether a use can change ground that is out of sight and is not an entity.
var changing := false

# The ticks that a new scene gets before agents play in it.
var settle_frames := 6
# The game seconds that an agent may take to spawn or respawn, before it counts as dead.
var spawn_seconds := 5.0
# The agents' ids, for a game that starts in a scene with no agent, such as a menu.
var agent_ids := []
# As in the protocol's `hello`.
var options := []
var actions := []

var failure := ""
# It supplies the defaults of the hooks.
var node_finder: RefCounted

var _overridden: Dictionary[String, bool] = {}


# Called before each test. Reset your autoloads here. It may also name a scene to play.
func reset(_seed: int, _options: Dictionary) -> String:
	return ""


# Called with the new scene, before it enters the tree. It may add nodes to groups.
func prepare(_scene: Node, _options: Dictionary) -> void:
	pass


func world() -> Dictionary:
	return node_finder.world()


# The scene's name in tests. Override it if the game swaps levels within one scene.
func scene_name_of(scene: Node) -> String:
	return node_finder.scene_name_of(scene)


# "playing", "loading", "menu", "won" or "lost". If it is empty, the add-on infers it.
func phase_of(_scene: Node) -> String:
	return ""


# Nodes are untyped here, since only then may an override choose between Node2D and Node3D.
@warning_ignore_start("untyped_declaration")


# Called in each tick of a walk, and with zero at its end. The direction is horizontal, and at most
# 1 long. In a top-down game, its z is the editor's y.
func steer(agent, direction: Vector3, jump: bool) -> void:
	if get_tree().get_nodes_in_group(AGENTS).size() > 1:
		fail("several agents cannot share the keys; override steer")
	var camera: Camera3D = agent.get_viewport().get_camera_3d() if agent is Node3D else null
	var right := Vector3.RIGHT if camera == null else camera.global_basis.x
	right = Vector3(right.x, 0, right.z).normalized()
	var back := right.cross(Vector3.UP)
	_press(keys.right, direction.dot(right))
	_press(keys.left, -direction.dot(right))
	_press(keys.down, direction.dot(back))
	_press(keys.up, -direction.dot(back))
	if keys.get("jump", "") != "":
		_press(keys.jump, 1.0 if jump else 0.0)


# Called only for a usable entity in sight and in reach. Return `done()` or `refused(why)`.
func use(_agent, _entity) -> Dictionary:
	if controls or pointer:
		return refused("things are used through the game's controls")
	fail("the game has usable entities, so it must override use")
	return {}


# The agent is null in a menu or another screen where it has no body.
func act(_agent, _action: String, _arguments: Dictionary) -> Dictionary:
	fail("the game has actions, so it must override act")
	return {}


func is_alive(agent) -> bool:
	return node_finder.is_alive(agent)


func id_of(node) -> String:
	return node_finder.id_of(node)


func type_of(node) -> String:
	return node_finder.type_of(node)


func roles_of(node) -> Array:
	return node_finder.roles_of(node)


func properties_of(node) -> Dictionary:
	return node_finder.properties_of(node)


@warning_ignore_restore("untyped_declaration")


func done() -> Dictionary:
	return {"outcome": "done"}


# Refuse only if nothing happened, since the agent may then try again.
func refused(reason: String) -> Dictionary:
	return {"outcome": "refused", "reason": reason}


# Answers the current request with an error, which ends the test.
func fail(message: String) -> void:
	if failure == "":
		failure = message


# Whether the game was started through inject.gd, and not with the AutoLoad.
static func is_injected() -> bool:
	return Engine.has_meta(INJECTED)


func overrides(hook: String) -> bool:
	if not _overridden.has(hook):
		# The list has a method once for each script that declares it. This one has no _ready.
		var declared := (get_script() as Script).get_script_method_list()
		var is_hook := func(method: Dictionary) -> bool: return method.name == hook
		_overridden[hook] = declared.filter(is_hook).size() > (0 if hook[0] == "_" else 1)
	return _overridden[hook]


func _press(action: String, strength: float) -> void:
	if not InputMap.has_action(action):
		fail("there is no input action '%s'; set keys, or override steer" % action)
	elif strength <= 0:
		if Input.is_action_pressed(action):
			Input.action_release(action)
	elif Input.get_action_strength(action) != strength:
		Input.action_press(action, strength)

extends RefCounted
# Tells a side view from a top-down one. Each function returns the kind of space, and the reason.

const _Candidates = preload("candidates.gd")
const _Scenes = preload("scenes.gd")
const _Scripts = preload("scripts.gd")
const _Space = preload("space.gd")


static func of(player: Node) -> PackedStringArray:
	if player is Node3D:
		return [_Space.THREE_D, "the player is a 3D node"]
	if player is CharacterBody2D and player.motion_mode == CharacterBody2D.MOTION_MODE_FLOATING:
		return [_Space.TOP_DOWN, "the player's motion mode is floating"]
	var code := _Candidates.code_of(player)
	if _Scripts.says(code, "(?i)is_?on_?floor"):
		return [_Space.SIDE, "the player's script asks whether it is on a floor"]
	if player is RigidBody2D and player.gravity_scale > 0 and player.get_gravity().y > 0:
		return [_Space.SIDE, "the player is a rigid body under gravity"]
	var goes_both_ways := _Scripts.says(code, '(?i)up"') and _Scripts.says(code, '(?i)down"')
	if goes_both_ways or _Scripts.says(code, "(?i)get_?vector"):
		return [_Space.TOP_DOWN, "the player is steered up and down, and needs no floor"]
	if _Scripts.says(code, "(?i)gravity|jump"):
		return [_Space.SIDE, "the player's script has gravity or jumps"]
	return [_Space.TOP_DOWN, "nothing suggests gravity"]


static func without_player(entities: Array) -> PackedStringArray:
	var flat := entities.filter(func(node: Node) -> bool: return node is Node2D).size()
	if _Scenes.tree().root.get_camera_3d() != null or 2 * flat < entities.size():
		return [_Space.THREE_D, "the scene has no player, and is mostly 3D"]
	return [_Space.TOP_DOWN, "the scene has no player, and no 3D camera"]

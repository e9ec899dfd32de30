extends Reference
# Tracks changes of scene, and infers the game's phase.

const Game = preload("game.gd")

var name := ""
# Counts changes of scene, including reloads of the same one.
var visit := 0

var _game: Game
var _instance := 0
var _settling := 0
var _had_agent := false


func _init(game: Game) -> void:
	_game = game


func update(frame_passed: bool) -> void:
	if frame_passed and _settling > 0:
		_settling -= 1
	var scene := _game.get_tree().current_scene
	if scene == null:
		return
	var now := _game.scene_name_of(scene)
	if scene.get_instance_id() != _instance or now != name:
		_instance = scene.get_instance_id()
		name = now
		visit += 1
		# Physics queries do not see new walls until the physics engine has run a frame.
		_settling = int(max(1, _game.settle_frames))
		_had_agent = false
	_had_agent = _had_agent or not _game.get_tree().get_nodes_in_group(Game.AGENTS).empty()


func is_settled() -> bool:
	return _settling == 0 and _game.get_tree().current_scene != null


# A scene that has had no agent is a menu if it has a button, and otherwise a loading screen.
func phase() -> String:
	if not is_settled():
		return "loading"
	var scene := _game.get_tree().current_scene
	var told := _game.phase_of(scene)
	if told != "":
		return told
	return "playing" if _had_agent else "menu" if _has_button(scene) else "loading"


static func _has_button(node: Node) -> bool:
	if node is BaseButton and node.is_visible_in_tree():
		return true
	for child in node.get_children():
		if _has_button(child):
			return true
	return false

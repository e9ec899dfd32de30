extends RefCounted
# The player of an unchanged game: which node it is, and whether it is alive.

const _Candidates = preload("candidates.gd")
const _Options = preload("options.gd")
const _Shapes = preload("shapes.gd")
const _Vitals = preload("vitals.gd")

# For this long after the agent asked for a restart, a reload of the scene is no death.
const RESTART_SECONDS := 1.0
# A replacement may have this much less evidence, as when it is not given the camera at once.
const SLACK := 2

# It is null while no such node is in the tree.
var node: Node
var candidates: _Candidates

var _options: _Options
var _infers_deaths: bool
var _vitals: _Vitals
var _evidence: Dictionary[String, int] = {}
var _has_shown := false
# What the node was a part of when it left the tree, and whether it left by itself.
var _left := 0
var _left_parent := 0
var _place := 0
var _place_name := ""
var _is_freed := false
# A death that is over by the end of the cycle must still be reported.
var _has_unreported_death := false
var _restarted_at := -INF
var _was_playing := false
var _was_alive := true


func _init(options: _Options, infers_deaths: bool) -> void:
	_options = options
	_infers_deaths = infers_deaths
	candidates = _Candidates.new(options)


func reset() -> void:
	_place = 0
	_place_name = ""
	_has_unreported_death = false
	_restarted_at = -INF
	_was_playing = false
	_forget()


func update(added: Array[Node], scene: Node, level: Node, time: float) -> void:
	var top := scene if level == null else level
	if _place != top.get_instance_id():
		_enter(top, time)
	elif _left != 0 and not is_instance_id_valid(_left):
		var parent: Node = instance_from_id(_left_parent)
		_is_freed = _has_shown and parent != null and parent.is_inside_tree()
		note_life(not _is_freed)
		_left = 0
	if not added.is_empty():
		_choose(added)
	if node != null:
		_has_shown = _has_shown or node.is_visible_in_tree()
		_vitals.update(time)
		_was_playing = has_body() and not is_dead() and not node.get_tree().paused
	elif _left == 0:
		_was_playing = false


# A player that is hidden with its whole screen, or before the game starts, has no body.
func has_body() -> bool:
	if node == null or not _has_shown:
		return false
	return node.is_visible_in_tree() or not node.visible


func is_dead() -> bool:
	return _is_freed if node == null else _has_shown and _vitals.is_dead


func note_life(is_alive: bool) -> void:
	_has_unreported_death = _has_unreported_death or (_was_alive and not is_alive)
	_was_alive = is_alive


# Whether it has died since the last call.
func take_death() -> bool:
	var has_died := _has_unreported_death
	_has_unreported_death = false
	return has_died


func note_restart(time: float) -> void:
	_restarted_at = time


func properties() -> Dictionary:
	return _vitals.properties()


func note() -> String:
	if node != null:
		var path := str(node.get_path()).trim_prefix("/root/")
		var line := "player: %s, as %s" % [path, ", ".join(_evidence.keys())]
		return line if _has_shown else line + "; it is hidden, so it has no body yet"
	if _options.has("agent"):
		return "player: none, as no node of this scene matches the option 'agent'"
	return "player: none in this scene, so it counts as a menu; if it has one, set 'agent'"


# Many games answer a death by loading the same scene again, with no other sign of it.
func _enter(top: Node, time: float) -> void:
	var is_reload := top.scene_file_path == _place_name and node == null
	if is_reload and _was_playing and _infers_deaths and time - _restarted_at > RESTART_SECONDS:
		_has_unreported_death = true
	_place = top.get_instance_id()
	_place_name = top.scene_file_path
	_was_playing = false
	if node == null:
		_forget()


func _forget() -> void:
	_left = 0
	_is_freed = false
	if node == null:
		_evidence = {}
		_has_shown = false


# Only a new node can take over. One that was there all along is somebody else.
func _choose(added: Array[Node]) -> void:
	var score := _Candidates.score_of(_evidence)
	var needed := maxi(_Candidates.ENOUGH, score + 1 if node != null else score - SLACK)
	var best: Node = null
	for each in added:
		if _Shapes.has_place(each) and each != node:
			var evidence := candidates.evidence_of(each)
			var is_heir := node != null and best == null and node.is_queued_for_deletion()
			if _Candidates.score_of(evidence) >= (score if is_heir else needed):
				best = each
				_evidence = evidence
				needed = _Candidates.score_of(evidence) + 1
	if best != null:
		_adopt(best)


func _adopt(chosen: Node) -> void:
	if node != null:
		node.tree_exiting.disconnect(_on_leaving)
		note_life(not node.is_queued_for_deletion())
	_has_shown = _has_shown and chosen.get_instance_id() == _left
	node = chosen
	_left = 0
	_is_freed = false
	_vitals = _Vitals.new(node)
	node.tree_exiting.connect(_on_leaving, CONNECT_ONE_SHOT)


func _on_leaving() -> void:
	_left = node.get_instance_id()
	_left_parent = node.get_parent().get_instance_id()
	node = null

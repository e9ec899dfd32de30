extends RefCounted
# Reads and sets how far animation players and trees have got.

const PARAMETERS := "parameters/"


static func playback_of(player: AnimationPlayer) -> Array:
	var speed := player.get_playing_speed() / player.speed_scale if player.speed_scale != 0 else 1.0
	return [player.assigned_animation, player.is_playing(), speed, player.get_queue()]


static func set_playback(player: AnimationPlayer, playback: Array) -> void:
	player.stop(true)
	if playback[0] == "":
		return
	player.play(playback[0], 0, playback[2] if playback[1] else 1.0)
	_advance(player, 0)
	if not playback[1]:
		player.pause()
	player.clear_queue()
	for name: StringName in playback[3]:
		player.queue(name)


# For a stopped player it is 0, with an error that is muted here. Godot 4.5 cannot tell that first.
static func position_of(player: AnimationPlayer) -> float:
	return 0.0 if player.assigned_animation == "" else player.current_animation_position


static func seek(player: AnimationPlayer, seconds: float) -> void:
	player.seek(seconds, player.is_playing(), true)


# Those that the tree keeps for itself, such as the time of each node, and its state machines.
static func hidden_parameters(tree: AnimationTree) -> Array[StringName]:
	var names: Array[StringName] = []
	for each in tree.get_property_list():
		var is_hidden: bool = each.usage & PROPERTY_USAGE_READ_ONLY != 0 or each.type == TYPE_OBJECT
		if each.name.begins_with(PARAMETERS) and is_hidden:
			names.append(StringName(each.name))
	return names


static func progress_of(tree: AnimationTree, names: Array[StringName]) -> Array:
	var values := []
	for name in names:
		var value: Variant = tree.get(name)
		values.append(value.get_current_node() if value is Object else value)
	return values


static func set_progress(tree: AnimationTree, values: Array, names: Array[StringName]) -> void:
	var parent := tree.get_parent()
	if parent == null or not tree.active:
		return
	for index in names.size():
		if tree.get(names[index]) is Object and values[index] != &"":
			tree.get(names[index]).start(values[index])
	_advance(tree, 0)
	# They can be written only while it is out of the scene tree.
	var place := tree.get_index()
	var holder := tree.owner
	parent.remove_child(tree)
	for index in names.size():
		if not tree.get(names[index]) is Object:
			tree.set(names[index], values[index])
	parent.add_child(tree)
	parent.move_child(tree, place)
	tree.owner = holder
	# This brings the state machines and the animated nodes up to date.
	_advance(tree, 0)


# The effects of the keys on the way are overwritten next, so they must not be deferred.
static func _advance(mixer: AnimationMixer, seconds: float) -> void:
	var mode := mixer.callback_mode_method
	mixer.callback_mode_method = AnimationMixer.ANIMATION_CALLBACK_MODE_METHOD_IMMEDIATE
	mixer.advance(seconds)
	mixer.callback_mode_method = mode

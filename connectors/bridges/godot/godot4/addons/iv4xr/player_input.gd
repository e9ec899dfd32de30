extends RefCounted
# Carries out the commands that a player would give with a keyboard, a mouse or a pad.

const _Controls = preload("controls.gd")
const _Devices = preload("devices.gd")
const _Finder = preload("finder.gd")
const _Game = preload("game.gd")
const _Gestures = preload("gestures.gd")
const _Options = preload("options.gd")
const _Widgets = preload("widgets.gd")

const COMMANDS: Array[String] = ["input", "click", "type"]

# These are null in a game that has turned on neither controls nor the pointer.
var controls: _Controls
var widgets: _Widgets
# When it runs out, all controls are let go.
var ticks_to_hold := INF

var _game: _Game
var _finder: _Finder
var _devices := _Devices.new()
var _gestures: _Gestures


func _init(game: _Game, finder: _Finder, options: _Options) -> void:
	_game = game
	_finder = finder
	if game.controls or game.pointer:
		controls = _Controls.new(_devices)
		widgets = _Widgets.new(finder.ids, options)
		_gestures = _Gestures.new(_devices, widgets)


func capabilities() -> Array:
	if widgets == null:
		return []
	var offered := {"ui": true, "controls": _game.controls, "pointer": _game.pointer}
	offered["move"] = can_move()
	return offered.keys().filter(func(name: String) -> bool: return offered[name])


func can_move() -> bool:
	return _game.overrides("steer") or not (_Game.is_injected() or _game.pointer)


func is_busy() -> bool:
	return _gestures != null and _gestures.is_busy()


func has_button() -> bool:
	return widgets != null and widgets.has_button()


func cancel() -> void:
	if _gestures != null:
		_gestures.cancel()


func reset() -> void:
	if controls != null:
		controls.hold({})
		_devices.reset()
	for action in InputMap.get_actions():
		if Input.is_action_pressed(action):
			Input.action_release(action)


# Any other command than `input` lets go of all controls.
func begin_step(commands: Array) -> void:
	ticks_to_hold = INF
	var holds := func(command: Dictionary) -> bool: return command["do"] == "input"
	if controls != null and not commands.any(holds):
		controls.hold({})


# The outcome of a click or of typing may still change until the step ends.
func obey(command: Dictionary) -> Dictionary:
	if command["do"] == "input":
		return _hold(command) if _game.controls else _game.refused("'controls' is off")
	if widgets == null:
		return _game.refused("'controls' and 'pointer' are off")
	var id: Variant = command.get("widget")
	if command["do"] == "type":
		return _gestures.type(command.text, id)
	var is_right: bool = command.get("button") == "right"
	var button := MOUSE_BUTTON_RIGHT if is_right else MOUSE_BUTTON_LEFT
	if id != null:
		_finder.note_restart()
		return _gestures.click_widget(id, button)
	if not _game.pointer:
		return _game.refused("'pointer' is off")
	var at := Vector3(command.at[0], command.at[1], command.at[2])
	var point: Variant = _finder.space.to_canvas(at) as Variant if _finder.space.is_flat() else at
	return _gestures.click_world(point, _finder.agent(_finder.agent_ids()[0]), button)


func begin_frame() -> void:
	if controls != null:
		if ticks_to_hold <= 0:
			ticks_to_hold = INF
			controls.hold({})
		if controls.motion != Vector2.ZERO:
			_devices.move_mouse_by(controls.motion)
		if is_busy():
			_gestures.begin_frame()


func _hold(command: Dictionary) -> Dictionary:
	for name: String in command.hold:
		if not controls.has(name):
			_game.fail("there is no control '%s'" % name)
			return _game.done()
		if controls.may_restart(name):
			_finder.note_restart()
	controls.hold(command.hold)
	ticks_to_hold = INF if command.get("ticks") == null else command.ticks
	return _game.done()

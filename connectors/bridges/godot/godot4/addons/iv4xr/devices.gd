extends RefCounted
# A keyboard, a mouse and a pad. Their events take the same way as those of real ones.

const _Scenes = preload("scenes.gd")

const MODIFIERS := {
	KEY_SHIFT: "shift_pressed",
	KEY_CTRL: "ctrl_pressed",
	KEY_ALT: "alt_pressed",
	KEY_META: "meta_pressed",
}
const TYPED := {"\n": KEY_ENTER, "\t": KEY_TAB, "\b": KEY_BACKSPACE}

# The events that are down, by the key, button or half of an axis. Two controls may share one.
var _down: Dictionary[String, InputEvent] = {}
# In pixels of the window.
var _mouse := Vector2.INF
var _buttons := 0
var _has_entered := false


static func code_of(key: InputEventKey) -> Key:
	if key.keycode != KEY_NONE:
		return key.keycode
	return key.key_label if key.physical_keycode == KEY_NONE else key.physical_keycode


func reset() -> void:
	_mouse = Vector2.INF
	if _Scenes.tree().root.is_inside_tree():
		Input.flush_buffered_events()


# Holds the keys and buttons of these Input Map events, and lets go of all others.
func hold(bindings: Array) -> void:
	var wanted: Dictionary[String, InputEvent] = {}
	for binding: InputEvent in bindings:
		for key: Key in MODIFIERS if binding is InputEventWithModifiers else {}:
			if binding.get(MODIFIERS[key]):
				wanted[_name_of(_key(key))] = _key(key)
		wanted[_name_of(binding)] = binding
	for name: String in _down.keys():
		if not wanted.has(name):
			var binding := _down[name]
			_down.erase(name)
			_send(binding, false)
	for name in wanted:
		if not _down.has(name):
			_down[name] = wanted[name]
			_send(wanted[name], true)


# The event that a device would send for an Input Map event, or null if there is none.
func pressed(binding: InputEvent) -> InputEvent:
	var event: InputEvent = binding.duplicate()
	event.device = maxi(0, binding.device)
	if event is InputEventJoypadMotion:
		event.axis_value = signf(event.axis_value)
		return event
	if event is InputEventKey:
		var code := code_of(event)
		event.keycode = code
		event.physical_keycode = code
		event.key_label = code
		event.unicode = char(code).to_lower().unicode_at(0) if _is_printable(code) else 0
	elif event is InputEventMouseButton:
		_place(event)
	elif not (event is InputEventJoypadButton or event is InputEventAction):
		return null
	event.pressed = true
	return event


# The way there is left out, or it would turn a camera that follows the mouse.
func move_mouse_to(point: Vector2) -> void:
	_move(point, Vector2(0, 0.001))
	# With a real display, the engine asks that where the mouse is.
	if DisplayServer.has_feature(DisplayServer.FEATURE_MOUSE_WARP):
		Input.warp_mouse(point)


func move_mouse_by(offset: Vector2) -> void:
	var is_captured := Input.mouse_mode == Input.MOUSE_MODE_CAPTURED
	var corner := Vector2(_Scenes.tree().root.size) - Vector2.ONE
	_move(_pointer() if is_captured else (_pointer() + offset).clamp(Vector2.ZERO, corner), offset)


func set_mouse_button(index: MouseButton, is_down: bool) -> void:
	var button := InputEventMouseButton.new()
	button.button_index = index
	_send(button, is_down)


# Presses or releases the key that types this character.
func set_character(character: String, is_down: bool) -> void:
	var upper := character.to_upper().unicode_at(0)
	var key := _key(TYPED.get(character, upper if upper < 127 else KEY_UNKNOWN))
	key.physical_keycode = key.keycode
	key.key_label = key.keycode
	key.unicode = 0 if TYPED.has(character) else character.unicode_at(0)
	key.shift_pressed = character != character.to_lower()
	key.pressed = is_down
	Input.parse_input_event(key)


func _send(binding: InputEvent, is_down: bool) -> void:
	var event := pressed(binding)
	if event is InputEventJoypadMotion:
		event.axis_value = event.axis_value if is_down else 0.0
	else:
		event.pressed = is_down
	if event is InputEventMouseButton:
		var bit: int = 1 << (event.button_index - 1)
		_buttons = _buttons | bit if is_down else _buttons & ~bit
		_place(event)
	if event is InputEventWithModifiers and not event.command_or_control_autoremap:
		for key: Key in MODIFIERS:
			var is_itself: bool = event is InputEventKey and event.keycode == key
			if not is_itself and _down.has(_name_of(_key(key))):
				event.set(MODIFIERS[key], true)
	Input.parse_input_event(event)


func _move(to: Vector2, offset: Vector2) -> void:
	# From now on the engine looks for what is under the mouse in each tick, which is not free.
	if not _has_entered and not DisplayServer.has_feature(DisplayServer.FEATURE_MOUSE):
		_has_entered = true
		_Scenes.tree().root.notify_mouse_entered()
	_mouse = to
	var motion := InputEventMouseMotion.new()
	_place(motion)
	motion.relative = offset
	motion.screen_relative = offset
	motion.velocity = offset * 60
	motion.screen_velocity = motion.velocity
	Input.parse_input_event(motion)


# Without a display, the engine takes the mouse's position from `global_position`.
func _place(event: InputEventMouse) -> void:
	event.position = _pointer()
	event.global_position = event.position
	event.button_mask = _buttons


func _pointer() -> Vector2:
	return Vector2(_Scenes.tree().root.size) / 2 if _mouse == Vector2.INF else _mouse


static func _is_printable(code: Key) -> bool:
	return code >= KEY_SPACE and code <= KEY_ASCIITILDE


static func _key(code: Key) -> InputEventKey:
	var key := InputEventKey.new()
	key.keycode = code
	return key


static func _name_of(binding: InputEvent) -> String:
	if binding is InputEventKey:
		return "key %d" % code_of(binding)
	if binding is InputEventMouseButton:
		return "mouse %d" % binding.button_index
	if binding is InputEventJoypadButton:
		return "button %d %d" % [maxi(0, binding.device), binding.button_index]
	if binding is InputEventJoypadMotion:
		return "axis %d %d %d" % [maxi(0, binding.device), binding.axis, signf(binding.axis_value)]
	return "action %s" % binding.action

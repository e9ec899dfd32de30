extends RefCounted
# Clicks and typing. Each is a few moves, one to a frame.

const _Devices = preload("devices.gd")
const _HitTest = preload("hit_test.gd")
const _Items = preload("items.gd")
const _Scenes = preload("scenes.gd")
const _Screen = preload("screen.gd")
const _Widget = preload("widget.gd")
const _Widgets = preload("widgets.gd")

var _devices: _Devices
var _widgets: _Widgets
var _moves: Array[Callable] = []
var _outcome := {}


func _init(devices: _Devices, widgets: _Widgets) -> void:
	_devices = devices
	_widgets = widgets


func is_busy() -> bool:
	return not _moves.is_empty()


func cancel() -> void:
	_moves.clear()


func begin_frame() -> void:
	_moves.pop_front().call()


func click_widget(id: String, button: MouseButton) -> Dictionary:
	if _begin():
		var widget := _usable(id)
		if widget != null:
			_moves = _click(widget, button)
	return _outcome


# The point is a Vector2 or a Vector3 of the world that the agent is in.
func click_world(point: Variant, agent: Node, button: MouseButton) -> Dictionary:
	if not _begin():
		return _outcome
	var viewport := _Scenes.tree().root if agent == null else agent.get_viewport()
	var pixel := _Screen.pixel_of(point, viewport, agent)
	if not pixel.is_finite():
		_refuse("the point is off the screen")
	elif _widgets.has_one_at(pixel):
		_refuse("the point is under a widget")
	else:
		# The camera may be moving, so the press does not wait for the next frame.
		_devices.move_mouse_to(pixel)
		_moves = [_devices.set_mouse_button.bind(button, true), _release.bind(button)]
	return _outcome


func type(text: String, id: Variant) -> Dictionary:
	if not _begin():
		return _outcome
	if id == null:
		_type_slowly(text)
		return _outcome
	var widget := _usable(id)
	if widget != null and widget.kind != _Widget.FIELD:
		_refuse("'%s' takes no text" % id)
	elif widget != null:
		_moves = _click(widget, MOUSE_BUTTON_LEFT)
		_moves.append(_replace.bind(widget, text))
	return _outcome


func _begin() -> bool:
	_outcome = {"outcome": "done"} if _moves.is_empty() else _outcome
	if not _moves.is_empty():
		_moves.clear()
		_outcome.merge({"outcome": "refused", "reason": "agents share one mouse"}, true)
		return false
	return true


func _usable(id: String) -> _Widget:
	var widget := _widgets.find(id)
	if widget == null:
		_refuse("there is no widget '%s'" % id)
	elif not widget.is_enabled:
		_refuse("'%s' is disabled" % id)
	elif widget.kind == _Widget.LABEL:
		_refuse("'%s' is a label, which takes no clicks" % id)
	elif widget.is_covered:
		_refuse("'%s' is covered" % id)
	else:
		return widget
	return null


func _click(widget: _Widget, button: MouseButton) -> Array[Callable]:
	return [
		_reveal.bind(widget), _aim.bind(widget), _press.bind(widget, button), _release.bind(button)
	]


func _reveal(widget: _Widget) -> void:
	_Items.reveal(widget)
	var above := widget.node.get_parent() if widget.node is Control else null
	while above != null and not above is Viewport:
		if above is ScrollContainer:
			above.ensure_control_visible(widget.node)
		above = above.get_parent()


func _aim(widget: _Widget) -> void:
	var now := _widgets.find(widget.id)
	if now == null or now.is_covered or not now.is_enabled:
		_refuse("'%s' could no longer be clicked" % widget.id)
	elif now.node is PopupMenu:
		_hover_item(now)
	else:
		_devices.move_mouse_to(_Screen.to_window(now.node.get_viewport(), now.point))


# A menu does not tell where its items are, so the mouse goes down it until the item lights up.
func _hover_item(widget: _Widget) -> void:
	var menu: PopupMenu = widget.node
	var area := menu.get_visible_rect()
	menu.set_focused_item(-1)
	for y in range(2, area.size.y, 4):
		_devices.move_mouse_to(_Screen.to_window(menu, Vector2(area.size.x / 2, y)))
		Input.flush_buffered_events()
		if not is_instance_valid(menu) or menu.get_focused_item() == widget.item:
			return


# The engine has by now said what is under the mouse, which has the last word.
func _press(widget: _Widget, button: MouseButton) -> void:
	if _is_hovered(widget):
		_devices.set_mouse_button(button, true)
	else:
		_refuse("the mouse does not reach '%s'" % widget.id)


static func _is_hovered(widget: _Widget) -> bool:
	if not (is_instance_valid(widget.node) and widget.node.is_inside_tree()):
		return false
	if widget.node is PopupMenu:
		return widget.node.visible and widget.node.get_focused_item() == widget.item
	return _HitTest.passes_to(widget.node.get_viewport().gui_get_hovered_control(), widget.node)


func _release(button: MouseButton) -> void:
	_devices.set_mouse_button(button, false)


func _replace(widget: _Widget, text: String) -> void:
	if not (is_instance_valid(widget.node) and widget.node.has_focus()):
		_outcome.merge({"outcome": "unconfirmed", "reason": "a click gave it no focus"}, true)
		return
	widget.node.select_all()
	var keys := text if widget.node.text == "" else "\b" + text
	# A spin box takes its text as a value only when that is submitted.
	for character in keys + "\n" if widget.node.get_parent() is SpinBox else keys:
		_devices.set_character(character, true)
		_devices.set_character(character, false)


# The game may be polling the keys, so each is down for a frame.
func _type_slowly(text: String) -> void:
	for character in text:
		_moves.append(_devices.set_character.bind(character, true))
		_moves.append(_devices.set_character.bind(character, false))


func _refuse(reason: String) -> void:
	_moves.clear()
	_outcome.merge({"outcome": "refused", "reason": reason}, true)

extends RefCounted
# Finds what a click would reach, by the engine's rules but without moving the mouse. It is valid
# for one frame.

const _Screen = preload("screen.gd")

# Where to try a widget, in shares of its size.
const SPOTS: Array[Vector2] = [
	Vector2(0.5, 0.5), Vector2(0.15, 0.25), Vector2(0.85, 0.75), Vector2(0.15, 0.75)
]

var _showing: Array[Control]
# The controls that take the mouse, and their rectangles.
var _targets: Array[Control] = []
var _rects: Array[Rect2] = []
var _is_listed := false


func _init(showing: Array[Control]) -> void:
	_showing = showing


# Whether a click on one control gets to the other.
static func passes_to(hit: Control, wanted: Control) -> bool:
	while hit != null and hit != wanted:
		if hit.get_mouse_filter_with_override() == Control.MOUSE_FILTER_STOP or hit.top_level:
			return false
		hit = hit.get_parent_control()
	return hit != null and hit.get_mouse_filter_with_override() != Control.MOUSE_FILTER_IGNORE


# A tooltip lets the mouse through.
static func takes_mouse(window: Window) -> bool:
	return window.visible and not window.mouse_passthrough


# A point of the area where a click reaches the control, or Vector2.INF.
func free_point(control: Control, area: Rect2) -> Vector2:
	for spot in SPOTS:
		var point := area.position + spot * area.size
		var viewport := control.get_viewport()
		if passes_to(top_at(viewport, point), control) and is_open(viewport, point):
			return point
	return Vector2.INF


# Whether a control that is scrolled out of view could be clicked once it is in view.
func is_free_within(scroller: Control, area: Rect2) -> bool:
	var point := area.get_center()
	var top := top_at(scroller.get_viewport(), point)
	var is_inside := top != null and (top == scroller or scroller.is_ancestor_of(top))
	return is_inside and is_open(scroller.get_viewport(), point)


# Whether the mouse gets to this point of the viewport, past windows and what is outside it.
func is_open(viewport: Viewport, point: Vector2) -> bool:
	if viewport.gui_disable_input or is_under_window(viewport, point, null):
		return false
	if viewport.get_parent() == null:
		return true
	var outer := _Screen.outer_of(viewport)
	if outer == null:
		return false
	var outside := _Screen.to_outer(viewport, point)
	if viewport is Window:
		return not is_under_window(outer, outside, viewport)
	return passes_to(top_at(outer, outside), viewport.get_parent()) and is_open(outer, outside)


# Only windows above the given one count. A popup or a modal dialog takes all clicks, but a menu
# still takes its own while a submenu is open.
static func is_under_window(viewport: Viewport, point: Vector2, own: Window) -> bool:
	var windows := viewport.get_embedded_subwindows()
	for index in range(windows.find(own) + 1 if own != null else 0, windows.size()):
		var window := windows[index]
		var title := 0 if window.borderless else window.get_theme_constant("title_height")
		var frame := Rect2(window.position, window.size).grow_side(SIDE_TOP, title)
		var is_modal := window.exclusive or (window.popup_window and not own is PopupMenu)
		if takes_mouse(window) and (is_modal or (frame.has_point(point) and not own is PopupMenu)):
			return true
	return false


func top_at(viewport: Viewport, point: Vector2) -> Control:
	_list()
	var top: Control = null
	for index in _rects.size():
		if _rects[index].has_point(point):
			var control := _targets[index]
			if control.get_viewport() == viewport and not _is_clipped(control, point):
				top = control if top == null or _is_above(control, top) else top
	return top


func _list() -> void:
	if not _is_listed:
		_is_listed = true
		for control in _showing:
			if control.get_mouse_filter_with_override() != Control.MOUSE_FILTER_IGNORE:
				_targets.append(control)
				_rects.append(_Screen.rect_of(control))


static func _is_clipped(control: Control, point: Vector2) -> bool:
	while not control.top_level and control.get_parent_control() != null:
		control = control.get_parent_control()
		if control.clip_contents and not _Screen.rect_of(control).has_point(point):
			return true
	return false


# For input, the engine goes by canvas layers and the order of the tree, and ignores z_index.
static func _is_above(one: Control, other: Control) -> bool:
	if _layer_of(one) != _layer_of(other):
		return _layer_of(one) > _layer_of(other)
	if _root_of(one) != _root_of(other):
		return _root_of(one).is_greater_than(_root_of(other))
	return one.is_greater_than(other)


static func _layer_of(control: Control) -> int:
	var layer := control.get_canvas_layer_node()
	return 0 if layer == null else layer.layer


static func _root_of(control: Control) -> Control:
	var root := control
	var item: CanvasItem = control
	while not item.top_level and item.get_parent() is CanvasItem:
		item = item.get_parent()
		root = item if item is Control else root
	return root

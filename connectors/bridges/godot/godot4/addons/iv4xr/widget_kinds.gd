extends RefCounted
# Reads a widget off each kind of Control.

const _Scripts = preload("scripts.gd")
const _Values = preload("values.gd")
const _Widget = preload("widget.gd")


static func is_widget(control: Control) -> bool:
	if _is_eyedropper(control):
		return false
	return (
		control is BaseButton
		or control is Label
		or control is RichTextLabel
		or control is LineEdit
		or control is TextEdit
		or (control is Range and not (control is ScrollBar or control is SpinBox))
		or control is FoldableContainer
		or _handles_clicks(control)
	)


static func read(control: Control) -> _Widget:
	if control is BaseButton:
		return _button(control)
	if control is LineEdit or control is TextEdit:
		return _field(control)
	if control is Range:
		var widget := _Widget.new(control, _Widget.LABEL, "")
		widget.kind = _Widget.BUTTON if control is Slider else _Widget.LABEL
		widget.properties = _range_of(control)
		widget.is_enabled = not control is Slider or control.editable
		return widget
	if control is FoldableContainer:
		var widget := _Widget.new(control, _Widget.BUTTON, control.atr(control.title))
		widget.properties = {"folded": control.folded}
		var height := control.get_theme_font("font").get_height()
		var is_below: bool = control.title_position == FoldableContainer.POSITION_BOTTOM
		widget.area = Rect2(0, control.size.y - height if is_below else 0.0, control.size.x, height)
		return widget
	var kind := _Widget.BUTTON if _handles_clicks(control) else _Widget.LABEL
	var is_text := control is Label or control is RichTextLabel
	return _Widget.new(control, kind, _text_of(control) if is_text else _caption_of(control))


# It reads the screen, which crashes an engine that has none.
static func _is_eyedropper(control: Control) -> bool:
	if not control is Button or control.owner != null:
		return false
	return control.icon == control.get_theme_icon("screen_picker", "ColorPicker")


static func _handles_clicks(control: Control) -> bool:
	if control.mouse_filter == Control.MOUSE_FILTER_IGNORE:
		return false
	if control.get_script() != null and _Scripts.code_of(control).contains("func _gui_input"):
		return true
	for connection: Dictionary in control.gui_input.get_connections():
		var receiver: Object = connection.callable.get_object()
		if receiver != null and receiver.get_script() != null:
			return true
	return false


static func _button(button: BaseButton) -> _Widget:
	var text := button.atr(button.text) if button is Button or button is LinkButton else ""
	var widget := _Widget.new(button, _Widget.BUTTON, _caption_of(button) if text == "" else text)
	widget.is_enabled = not button.disabled
	widget.properties = {"focused": button.has_focus()}
	if button.toggle_mode:
		widget.properties["pressed"] = button.button_pressed
	if button is LinkButton and button.uri != "":
		# A click would open a browser on the tester's machine.
		widget.kind = _Widget.LABEL
		widget.properties = {"uri": button.uri}
	if button is OptionButton:
		widget.properties["selected"] = button.selected
	return widget


static func _field(field: Control) -> _Widget:
	var widget := _Widget.new(field, _Widget.FIELD, field.text)
	widget.is_enabled = field.editable
	widget.properties = {"focused": field.has_focus()}
	widget.properties["placeholder"] = field.atr(field.placeholder_text)
	if field.get_parent() is SpinBox:
		widget.type = "SpinBox"
		widget.properties.merge(_range_of(field.get_parent()))
	return widget


static func _range_of(bar: Range) -> Dictionary:
	return _Values.plain({"value": bar.value, "min": bar.min_value, "max": bar.max_value})


# A text that is being typed out counts as far as it has come.
static func _text_of(label: Control) -> String:
	var text: String = label.get_parsed_text() if label is RichTextLabel else label.atr(label.text)
	if label is Label and label.uppercase:
		text = text.to_upper()
	return text if label.visible_characters < 0 else text.left(label.visible_characters)


# A button without a text of its own goes by the labels on it, or else by its tooltip.
static func _caption_of(control: Control) -> String:
	var texts := PackedStringArray()
	for child: Control in control.find_children("*", "Control", true, false):
		if (child is Label or child is RichTextLabel) and child.is_visible_in_tree():
			texts.append(_text_of(child))
	return control.atr(control.tooltip_text) if texts.is_empty() else " ".join(texts)

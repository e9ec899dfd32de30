extends Control

var pressed: Array[String] = []


func _ready() -> void:
	var german: Translation = Translation.new()
	german.locale = "de"
	german.add_message("GREETING", "Guten Tag")
	TranslationServer.add_translation(german)
	TranslationServer.set_locale("de")
	_label("GREETING", Vector2(300, 0))
	_label("Faded", Vector2(300, 30)).modulate.a = 0
	_label("Outside", Vector2(-300, 0))
	var story: RichTextLabel = RichTextLabel.new()
	story.bbcode_enabled = true
	story.text = "[b]Bold[/b] words"
	_put(story, Rect2(300, 60, 200, 40))
	_button("Under", self)
	_put(ColorRect.new(), Rect2(0, 0, 100, 40))
	_add_list()
	_add_inset()
	_add_dialog()


func _add_list() -> void:
	var rows: VBoxContainer = VBoxContainer.new()
	for index: int in 30:
		_button("Row %d" % index, rows)
	_put(ScrollContainer.new(), Rect2(0, 100, 150, 100)).add_child(rows)
	var choice: OptionButton = OptionButton.new()
	for index: int in 40:
		choice.add_item("Size %d" % index)
	choice.item_selected.connect(func(index: int) -> void: pressed.append("Size %d" % index))
	_put(choice, Rect2(600, 0, 100, 30))


func _add_inset() -> void:
	var frame: SubViewportContainer = SubViewportContainer.new()
	frame.stretch = true
	frame.stretch_shrink = 2
	frame.add_child(SubViewport.new())
	_put(frame, Rect2(300, 300, 400, 200))
	_button("Inset", frame.get_child(0)).position = Vector2(100, 50)


func _add_dialog() -> void:
	var dialog: ConfirmationDialog = ConfirmationDialog.new()
	dialog.dialog_text = "Are you sure?"
	dialog.ok_button_text = "Yes"
	dialog.confirmed.connect(func() -> void: pressed.append("Yes"))
	add_child(dialog)
	var ask: Button = _button("Ask", self)
	ask.position = Vector2(0, 400)
	ask.pressed.connect(dialog.popup_centered)


func _label(text: String, place: Vector2) -> Control:
	var label: Label = Label.new()
	label.text = text
	return _put(label, Rect2(place, Vector2(100, 25)))


func _button(text: String, parent: Node) -> Button:
	var button: Button = Button.new()
	button.name = text
	button.text = text
	button.pressed.connect(func() -> void: pressed.append(text))
	parent.add_child(button)
	return button


func _put(control: Control, rect: Rect2) -> Control:
	add_child(control)
	control.position = rect.position
	control.size = rect.size
	return control

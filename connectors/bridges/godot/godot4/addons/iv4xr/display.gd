extends RefCounted
# The window and the screen, real or headless.

const _Notifiers = preload("notifiers.gd")
const _Project = preload("project.gd")
const _Scenes = preload("scenes.gd")
const _Scripts = preload("scripts.gd")

const HEADLESS_SIZE := Vector2i(64, 64)

var _root := _Scenes.tree().root
var _notifiers: _Notifiers


func _init(is_injected: bool) -> void:
	if is_injected:
		# Drawing in software is slow, and nobody is watching.
		RenderingServer.render_loop_enabled = false
		_root.gui_embed_subwindows = true
		_notifiers = _Notifiers.new()
		# The window takes the headless size as the tree starts, just before the autoloads enter it.
		_root.tree_entered.connect(_fit)


static func can_draw() -> bool:
	return DisplayServer.get_name() != "headless"


static func project_size() -> Vector2i:
	return Vector2i(
		ProjectSettings.get_setting("display/window/size/viewport_width"),
		ProjectSettings.get_setting("display/window/size/viewport_height")
	)


static func notes() -> Array[String]:
	var asks := "mouse_mode(\\(\\))?\\s*[=!]="
	if can_draw() or not _Scripts.says(_Project.code(), asks):
		return []
	return ["mouse: it is never captured without a display, so mouse look may need Xvfb"]


func update() -> void:
	_fit()
	if _notifiers != null:
		_notifiers.update()


func screenshot() -> PackedByteArray:
	RenderingServer.force_draw(false)
	return _root.get_texture().get_image().save_png_to_buffer()


func _fit() -> void:
	if _root.size == HEADLESS_SIZE and not can_draw() and project_size() != HEADLESS_SIZE:
		_root.size = project_size()

extends SceneTree
# Compiles every script of the project, with warnings as errors. The bridge's `check` runs it.

const WARNINGS := "debug/gdscript/warnings/"
const WARN := 1
const ERROR := 2


func _initialize() -> void:
	for setting in ProjectSettings.get_property_list():
		var is_level: bool = setting.name.begins_with(WARNINGS) and setting.type == TYPE_INT
		if is_level and ProjectSettings.get_setting(setting.name) == WARN:
			ProjectSettings.set_setting(setting.name, ERROR)
	ProjectSettings.set_setting(WARNINGS + "untyped_declaration", ERROR)
	# By default, add-ons are exempt.
	ProjectSettings.set_setting(WARNINGS + "directory_rules", {})
	ProjectSettings.set_setting(WARNINGS + "exclude_addons", false)
	ProjectSettings.settings_changed.emit()
	_compile("res://")
	quit()


func _compile(folder: String) -> void:
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() == "gd" and file != "compile.gd":
			var path := folder.path_join(file)
			# The autoloads were compiled before the warnings were set.
			if ResourceLoader.has_cached(path):
				load(path).reload(true)
			else:
				load(path)
	for child in DirAccess.get_directories_at(folder):
		_compile(folder.path_join(child))

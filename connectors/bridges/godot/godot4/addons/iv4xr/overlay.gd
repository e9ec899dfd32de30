extends RefCounted
# Makes res://addons/iv4xr/game.gd mean the injected add-on's, so that res://iv4xr_game.gd can
# extend it, and mutes an installed add-on. It mounts a pack, and writes nothing into the project.

const _Game = preload("game.gd")

const INSTALLED := "res://addons/iv4xr"

# The folder is deleted with this object.
var _folder: DirAccess


func _init() -> void:
	var base := (_Game as Script).resource_path
	var is_needed := ResourceLoader.exists(_Game.SCRIPT) or DirAccess.dir_exists_absolute(INSTALLED)
	if not is_needed or base.get_base_dir() == INSTALLED:
		return
	_folder = DirAccess.create_temp("iv4xr")
	if _folder == null:
		return
	var pack := _folder.get_current_dir().path_join("overlay.pck")
	var packer := PCKPacker.new()
	packer.pck_start(pack)
	_add(packer, "game.gd", 'extends "%s"\n' % base.c_escape())
	_add(packer, "bridge.gd", "extends Node\n")
	packer.flush()
	ProjectSettings.load_resource_pack(pack)


func _add(packer: PCKPacker, file: String, source: String) -> void:
	var path := _folder.get_current_dir().path_join(file)
	FileAccess.open(path, FileAccess.WRITE).store_string(source)
	packer.add_file(INSTALLED.path_join(file), path)

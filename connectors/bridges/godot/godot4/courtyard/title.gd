extends CenterContainer


func _on_play_pressed() -> void:
	Profile.player_name = %Name.text
	get_tree().change_scene_to_file("res://courtyard.tscn")


func _on_quit_pressed() -> void:
	get_tree().quit()

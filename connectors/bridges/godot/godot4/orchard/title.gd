extends CenterContainer


func _on_name_changed(text: String) -> void:
	Game.player_name = text.strip_edges()
	%Start.disabled = Game.player_name == ""


func _on_start_pressed() -> void:
	Game.start()


func _on_quit_pressed() -> void:
	get_tree().quit()

extends Node

var player_name := ""

package dev.iv4xr.socket.bridge;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;

/** The game's half of the generic protocol, for a room with one lamp. */
final class LampBridge {
    private static final ObjectMapper JSON = new ObjectMapper();

    private int steps;
    private boolean lit;

    /** Returns the notifications and the reply. */
    List<String> answer(String line) {
        JsonNode request;
        try {
            request = JSON.readTree(line);
        } catch (JsonProcessingException e) {
            return List.of(message("'id': null, 'error': {'code': -32700, 'message': 'not JSON'}"));
        }
        String method = request.get("method").asText();
        return List.of(
                message("'method': 'log', 'params': {'message': '" + method + " ✓'}"),
                message("'id': " + request.get("id") + ", " + result(method, request.get("params"))));
    }

    private static String message(String members) {
        return ("{'jsonrpc': '2.0', " + members + "}").replace('\'', '"');
    }

    private String result(String method, JsonNode params) {
        return switch (method) {
            case "hello" ->
                "'result': {'version': 1, 'game': 'Lamp', 'step': 0.1, 'capabilities': ['reset', 'lock-step']}";
            case "describe" -> "'result': {'agents': ['me']}";
            case "reset" -> reset();
            case "observe" -> view("");
            case "step" -> step(params.at("/commands/me"));
            default -> "'error': {'code': -32601, 'message': 'no such method'}";
        };
    }

    private String reset() {
        steps = 0;
        lit = false;
        return "'result': null";
    }

    private String step(JsonNode command) {
        steps++;
        boolean usesLamp = command.path("entity").asText().equals("lamp");
        lit ^= usesLamp;
        return view(usesLamp || !command.has("entity") ? "'outcome': 'done', " : "'outcome': 'refused', ");
    }

    private String view(String outcome) {
        String lamp =
                "{'id': 'lamp', 'type': 'lamp', 'position': [1, 0, 0], 'roles': ['usable'], 'properties': {'lit': "
                        + lit + "}}";
        return "'result': {'time': " + steps / 10.0 + ", 'agents': {'me': {" + outcome
                + "'position': [0, 0, 0], 'entities': [" + lamp + "]}}}";
    }
}

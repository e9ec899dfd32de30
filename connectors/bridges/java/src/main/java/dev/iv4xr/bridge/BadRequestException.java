package dev.iv4xr.bridge;

/** A request that is wrong in itself, with its JSON-RPC error code. */
final class BadRequestException extends RuntimeException {
    static final int NOT_JSON = -32700;
    static final int NOT_A_REQUEST = -32600;
    static final int NO_SUCH_METHOD = -32601;
    static final int BAD_PARAMETERS = -32602;

    final int code;

    BadRequestException(int code, String message) {
        super(message);
        this.code = code;
    }
}

"""The ceiling: a FastAPI endpoint that does nothing. It takes the arguments of `tapete serve`."""

import sys

import uvicorn
from fastapi import FastAPI

app = FastAPI(openapi_url=None)


@app.post("/api/v1/nothing")
async def do_nothing() -> dict[str, bool]:
    return {"ok": True}


@app.get("/healthz")
async def check_health() -> None:
    pass


if __name__ == "__main__":
    port = int(sys.argv[sys.argv.index("--port") + 1])
    uvicorn.run(app, port=port, access_log=False, server_header=False, timeout_keep_alive=75)

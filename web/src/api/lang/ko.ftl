## http

unreachable = 서버에 연결할 수 없습니다. 인터넷 연결을 확인하세요.
not-answering = 서버가 응답하지 않습니다.

## connection

shown-once = 한 번만 공개된 내용입니다.

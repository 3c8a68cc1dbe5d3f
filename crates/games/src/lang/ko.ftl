remark-password = 비밀번호 { $password }

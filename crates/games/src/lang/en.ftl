remark-password = password { $password }

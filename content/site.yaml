format: 1
title: toolatlas
profile: supervised
